#pragma once

#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "core/gl/program.hpp"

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
    Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    std::string renderer_name() const;

    /// True for a driver that draws on the CPU.
    bool is_software() const { return software_; }

    /// Compiles the shader if it is new.
    const Program& program_for(const Shader& shader, bool fills_target);

    /// Throws the first error that the driver has reported since the last call.
    void check();

    /// Runs `draw` and returns its passes. Each is timed by the clock and forced to finish, because timer queries
    /// read about zero on llvmpipe.
    template <class Draw>
    std::vector<PassRecord> record(Draw draw) {
        records_.clear();
        recording_ = true;
        const std::unique_ptr<bool, void (*)(bool*)> stop(&recording_, [](bool* on) { *on = false; });
        draw();
        return std::move(records_);
    }

    /// Every shader variant used so far. Its uniforms are those of its first use, and its textures may be gone.
    const std::vector<Shader>& history() const { return history_; }

private:
    friend class Pass;

    std::map<Source, Program> programs_;
    std::map<std::tuple<std::string, Defines, bool>, const Program*> variants_;
    std::vector<Shader> history_;
    Samplers samplers_;
    Handle no_vertices_;
    std::string first_error_;
    bool software_ = false;
    bool recording_ = false;
    std::vector<PassRecord> records_;
};

}  // namespace shadowlab::gl
