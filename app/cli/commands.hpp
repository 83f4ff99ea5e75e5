#pragma once

#include "cli/arguments.hpp"

namespace shadowlab::cli {

// These only read.
void list(const Arguments& arguments);
void info(const Arguments& arguments);

// These draw, with no display.
void render(const Arguments& arguments);
void inspect(const Arguments& arguments);
void tune(const Arguments& arguments);
void sweep(const Arguments& arguments);
void compare(const Arguments& arguments);
void bench(const Arguments& arguments);

}  // namespace shadowlab::cli
