#include <fmt/format.h>

#include <map>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "ui/explorer.hpp"

namespace {

using namespace shadowlab;

void run(const cli::Arguments& arguments) {
    if (arguments.command.empty()) return ui::explore(cli::open_stage(arguments), arguments.size);

    const std::map<std::string, void (*)(const cli::Arguments&)> commands = {
        {"list", cli::list},   {"info", cli::info},       {"render", cli::render}, {"compare", cli::compare},
        {"bench", cli::bench}, {"inspect", cli::inspect}, {"tune", cli::tune},     {"sweep", cli::sweep}};
    commands.at(arguments.command)(arguments);
}

int fail(const char* message, int status) {
    std::fprintf(stderr, "shadowlab: %s\n", message);
    return status;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        if (const auto arguments = cli::parse_arguments(argc, argv)) run(*arguments);
        return 0;
    } catch (const cli::UsageError& error) {
        return fail(error.what(), 2);
    } catch (const std::bad_alloc&) {
        return fail("out of memory", 1);
    } catch (const std::exception& error) {
        return fail(error.what(), 1);
    }
}
