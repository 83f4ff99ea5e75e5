#include "support/system.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <random>
#include <thread>

#include "core/error.hpp"
#include "core/stopwatch.hpp"

namespace shadowlab::test {

Scratch::Scratch()
    : folder_(fs::canonical(fs::temp_directory_path()) / fmt::format("shadowlab-test-{:x}", std::random_device()())) {
    fs::create_directory(folder_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

fs::path Scratch::write(const fs::path& name, std::string_view bytes) const {
    fs::create_directories((folder_ / name).parent_path());
    write_file(folder_ / name, bytes);
    return folder_ / name;
}

Outcome Scratch::shell(const std::string& command) const {
    return test::shell(fmt::format("cd '{}' || exit\n{}\n", folder_.string(), command));
}

Outcome shell(const std::string& command) {
    const Scratch scratch;
    const int status = std::system(
        fmt::format("({}) >'{}' 2>'{}'", command, (scratch / "out").string(), (scratch / "err").string()).c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_bytes(scratch / "out"), read_bytes(scratch / "err")};
}

std::string program() {
    return fmt::format("'{}'", (build_folder() / "shadowlab").string());
}

fs::path build_folder() {
    const char* folder = std::getenv("SHADOWLAB_BUILD");
    if (!folder) throw Error("run this through ctest, or set SHADOWLAB_BUILD");
    return folder;
}

std::string failure_of(const std::function<void()>& action) {
    try {
        action();
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

bool eventually(const std::function<bool()>& holds) {
    for (const Stopwatch waited; waited.milliseconds() < 40000;
         std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
        if (holds()) return true;
    }
    return false;
}

}  // namespace shadowlab::test
