#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "core/finally.hpp"
#include "core/gl/program.hpp"
#include "core/gl/shader_files.hpp"

namespace shadowlab::gl {

/// One pass that ran while a recording was on.
struct PassRecord {
    std::string name;
    double ms = 0;
    size_t triangles = 0;  ///< Of meshes; a full-screen pass draws none.
};

/// What all drawing on one OpenGL context shares. Make it after the context, and destroy it before.
class Device {
public:
    /// Of shaders. It is enough to step through every technique and back, and keeps memory from growing for ever.
    static constexpr size_t most_variants = 128;

    Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    std::string renderer_name() const;

    /// True for a driver that draws on the CPU.
    bool is_software() const { return software_; }

    /// Compiles the shader if it is new. The result lasts until the next call.
    const Program& program_for(const Shader& shader, bool fills_target);

    /// Takes up the shader files that have been saved since they were read, and returns whether there were any. If
    /// one then fails to compile, its last good text stands in for it.
    bool reload_shaders();

    /// The compiler's message while that is so.
    const std::string& shader_fault() const { return shader_fault_; }

    /// Has each compiled again when it is next used, and so forgets the fault of one that no longer is.
    void forget_programs();

    /// Throws the first error that the driver has reported since the last call.
    void check();

    /// Runs `draw` and returns its passes. Each is timed by the clock and forced to finish, because timer queries
    /// read about zero on llvmpipe.
    template <class Draw>
    std::vector<PassRecord> record(Draw draw) {
        records_.clear();
        recording_ = true;
        const Finally stop([this] { recording_ = false; });
        draw();
        return std::move(records_);
    }

    /// Hears of each variant of a shader as it comes into use.
    std::function<void(const Shader&)> on_new_variant;

private:
    friend class Pass;

    struct Variant {
        std::shared_ptr<const Program> program;
        size_t last_use = 0;
    };

    std::shared_ptr<const Program> compile(const Shader& shader, bool fills_target, const Source::Reader& read);
    std::shared_ptr<const Program> compile_or_fall_back(const Shader& shader, bool fills_target);
    void forget_oldest_variant();

    ShaderFiles files_;
    std::string shader_fault_;
    bool has_failed_ = false;  ///< Since shader files last changed.
    std::map<Source, std::weak_ptr<const Program>> programs_;
    std::map<std::tuple<std::string, Defines, bool>, Variant> variants_;
    size_t uses_ = 0;
    Samplers samplers_;
    Handle no_vertices_;
    std::string first_error_;
    bool software_ = false;
    bool recording_ = false;
    std::vector<PassRecord> records_;
};

}  // namespace shadowlab::gl
