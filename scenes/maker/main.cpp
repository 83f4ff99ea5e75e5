// Writes the bundled scenes' meshes into a folder.
#include <cstdio>
#include <exception>

#include "scenes.hpp"

int main(int argc, char** argv) {
    try {
        const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
        shadowlab::maker::courtyard().save(folder / "courtyard.obj");
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "make_meshes: %s\n", error.what());
        return 1;
    }
}
