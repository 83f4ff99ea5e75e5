// What a technique is given to work with.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <typeindex>
#include <vector>

#include "core/gl/pass.hpp"
#include "core/memo.hpp"
#include "core/scene/gpu_scene.hpp"
#include "core/scene/surfaces.hpp"
#include "core/scene/truth_texture.hpp"
#include "core/settings.hpp"
#include "core/technique.hpp"

namespace shadowlab {

/// Something a technique has measured or worked out, for any front end to show.
struct Figure {
    std::string name;
    std::string value;
    std::string parameter;  ///< The key of the control it explains, if any.
};

struct Report {
    std::vector<std::string> notes;  ///< What the technique cannot do in this scene, a line each.
    std::vector<Figure> figures;
    std::vector<std::optional<std::array<glm::vec3, 8>>> frusta;  ///< Of each layer, in the order of `Box::corners`.
    std::vector<float> splits;                                    ///< The camera depths between which its cascades lie.
    int layers = 1;                                               ///< How many a layered view can show.
    bool unsettled = false;  ///< Asks for another frame, because work was put off until then.
};

/// Objects that outlive a frame, one of each type. Whatever a frame does not ask for is freed.
class Keeper {
public:
    template <class T>
    T& get() {
        Kept& kept = kept_[typeid(T)];
        if (!kept.object) kept.object = std::make_shared<T>();
        kept.wanted = true;
        return *static_cast<T*>(kept.object.get());
    }

    void free_unwanted() {
        std::erase_if(kept_, [](const auto& entry) { return !entry.second.wanted; });
        for (auto& entry : kept_) entry.second.wanted = false;
    }

private:
    struct Kept {
        std::shared_ptr<void> object;
        bool wanted = false;
    };
    std::map<std::type_index, Kept> kept_;
};

struct Context {
    gl::Device& device;
    const Scene& scene;
    const GpuScene& geometry;
    const Surfaces& surfaces;  ///< The pixels to answer for.

    /// The camera to fit maps to, and what it sees. It is that of `surfaces`, except in the view from outside and
    /// while shimmer is measured.
    const Camera& camera;
    std::function<const Surfaces&()> camera_surfaces;

    const Light& light;             ///< The light to answer for.
    std::span<const Light> lights;  ///< Every light that has shadows.
    const Settings& settings;
    std::string_view view;  ///< The view that will be shown, in case it needs drawing of its own.
    Report& report;

    /// This light's ray-traced shadow, as far as it has been traced.
    std::function<const TruthTexture&()> truth;

    Keeper& keeper;

    /// This pane's and light's own `T`, kept from frame to frame: the place for textures and their memos.
    template <class T>
    T& keep() {
        return keeper.get<T>();
    }

    /// Throws if `bytes` for each light would take a pane past its budget. Call it before allocating.
    void require_memory(size_t bytes) const;
};

}  // namespace shadowlab
