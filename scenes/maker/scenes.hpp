#pragma once

#include "model.hpp"

namespace shadowlab::maker {

Model courtyard();

}  // namespace shadowlab::maker
