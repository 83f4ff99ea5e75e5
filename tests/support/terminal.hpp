#pragma once

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "support/shapes.hpp"
#include "support/system.hpp"

namespace shadowlab::test {

/// Runs the built program with no display, in a folder of its own that holds box.obj.
struct Terminal {
    Terminal() { scratch.write("box.obj", Shapes().box({0, 0, 0}, {1, 2, 3}, false).text()); }

    Outcome run(const std::string& arguments, const std::string& environment = "") const {
        return scratch.shell(
            fmt::format("env -u DISPLAY -u WAYLAND_DISPLAY {} {} {}", environment, program(), arguments));
    }

    nlohmann::json json(const std::string& arguments) const {
        const Outcome outcome = run(arguments + " --json");
        REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
        return nlohmann::json::parse(outcome.out);
    }

    Scratch scratch;
};

}  // namespace shadowlab::test
