#pragma once

#include <unistd.h>

namespace shadowlab {

inline bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace shadowlab
