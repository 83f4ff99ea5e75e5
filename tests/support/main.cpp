#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "support/rig.hpp"
#include "support/validation.hpp"

// Whichever tests ran, every bundled shader that they used must be strict GLSL 4.50 as well.
int main(int argc, char** argv) {
    using namespace shadowlab::test;
    try {
        const int status = doctest::Context(argc, argv).run();
        const std::string faults = validate(shaders_used());
        std::fputs(faults.c_str(), stderr);
        return faults.empty() ? status : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
