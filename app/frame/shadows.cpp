#include "frame/shadows.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/finally.hpp"
#include "techniques/registry.hpp"

namespace shadowlab {
namespace {

/// Adds to `bytes` the GPU memory that is taken, less what is freed, for as long as the result lives.
auto charge_to(size_t& bytes) {
    return Finally([&bytes, before = gl::usage.bytes] { bytes += gl::usage.bytes - before; });
}

}  // namespace

void Shadows::update(const Settings& settings, const std::string& view) {
    const std::vector<Light>& lights = renderer_.lights();
    if (slots_.size() != lights.size()) ++version_;
    slots_.resize(lights.size());
    const Settings unshadowed(registry().find("none"));
    const std::vector<Light> shadowed = with_shadows(lights);
    const glm::vec4 first_place = shadowed.empty() ? glm::vec4(0) : shadowed.front().place();
    for (size_t light = 0; light < lights.size(); ++light) {
        Slot& slot = slots_[light];
        const Tracer::Result truth = slot.uses_truth ? renderer_.truth(light).result() : Tracer::Result();
        if (slot.report.unsettled) slot.rendered.forget();
        slot.rendered.redo_if_stale(std::tuple(renderer_.surfaces().version, renderer_.fitting_camera(), lights[light],
                                               first_place, settings, view, truth),
                                    [&] { render(light, lights[light].shadows ? settings : unshadowed, view); });
    }
}

void Shadows::settle(const Settings& settings, const std::string& view) {
    do {
        update(settings, view);
    } while (!is_settled());
}

Context Shadows::context_for(size_t light, std::span<const Light> shadowed, const Settings& settings,
                             std::string_view view) {
    Slot& slot = slots_[light];
    const auto camera_surfaces = [this, &slot]() -> const Surfaces& {
        const auto charge = charge_to(slot.borrowed_bytes);
        return renderer_.fitting_surfaces();
    };
    const auto truth = [this, &slot, light]() -> const TruthTexture& {
        const auto charge = charge_to(slot.borrowed_bytes);
        slot.uses_truth = true;
        return renderer_.truth(light);
    };
    return {.device = renderer_.device(),
            .scene = renderer_.scene(),
            .geometry = renderer_.geometry(),
            .surfaces = renderer_.surfaces(),
            .camera = renderer_.fitting_camera(),
            .camera_surfaces = camera_surfaces,
            .light = renderer_.lights()[light],
            .lights = shadowed,
            .settings = settings,
            .view = view,
            .report = slot.report,
            .truth = truth,
            .keeper = slot.keeper};
}

void Shadows::render(size_t light, const Settings& settings, const std::string& view) {
    const Technique& technique = settings.technique();
    const Light& source = renderer_.lights()[light];
    if (!technique.works_under({&source, 1})) {
        throw Error("{} does not work under a {} light", technique.id, name_of(source.type));
    }

    Slot& slot = slots_[light];
    slot.version = ++version_;
    slot.report = {};
    slot.uses_truth = false;
    const auto charge = charge_to(slot.bytes);
    const Finally tidy([&] { slot.keeper.free_unwanted(); });

    const std::vector<Light> shadowed = with_shadows(renderer_.lights());
    Context context = context_for(light, shadowed, settings, view);
    slot.shader = technique.render(context);
    settings.pass_to(slot.shader);
    source.pass_to(slot.shader);
    context.surfaces.pass_to(slot.shader);
}

const gl::Texture& Shadows::masks(size_t light) {
    const Surfaces& surfaces = renderer_.surfaces();
    const gl::TextureShape shape{GL_RG32F, surfaces.camera.size, static_cast<int>(slots_.size())};
    if (shape != masks_.shape()) masks_version_ = next_version();
    masks_.reshape(shape);

    Slot& slot = slots_[light];
    slot.masked.redo_if_stale(std::tuple(slot.version, masks_version_), [&] {
        gl::Pass pass(renderer_.device(), "mask", {&masks_, &surfaces.depth, static_cast<int>(light)},
                      {.depth_test = GL_LESS});
        pass.clear_color({1, 0, 0, 0});
        pass.fill(gl::Shader("frame/mask.glsl").include("TECHNIQUE", slot.shader));
    });
    return masks_;
}

const gl::Texture& Shadows::all_masks() {
    for (size_t light = 0; light < slots_.size(); ++light) masks(light);
    return masks_;
}

std::vector<Reading> Shadows::probe(size_t light, glm::ivec2 pixel) {
    constexpr int most_readings = 8192;
    const gl::Texture records({GL_RGBA32F, {most_readings, 2}, 1});  // Values in one row, and labels in the other.
    glClearTexImage(records.id(), 0, GL_RGBA, GL_FLOAT, nullptr);
    gl::Shader shader("frame/mask.glsl");
    shader.define("PROBING").include("TECHNIQUE", slots_[light].shader).bind("probe_records", records);
    const gl::Target target{.depth = &renderer_.surfaces().depth, .area = gl::Rect{pixel, {1, 1}}};
    gl::Pass(renderer_.device(), "probe", target, {.depth_test = GL_LESS}).fill(shader);
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);

    const std::vector<glm::vec4> texels = records.read<glm::vec4>(GL_RGBA, GL_FLOAT);
    const std::vector<std::string>& labels = renderer_.device().program_for(shader, true).labels();
    std::vector<Reading> readings;
    for (size_t i = 0; i < most_readings && texels[most_readings + i].x > 0; ++i) {
        readings.push_back({labels.at(static_cast<size_t>(texels[most_readings + i].x) - 1), texels[i]});
    }
    renderer_.device().check();
    return readings;
}

std::vector<std::string> Shadows::notes() const {
    std::vector<std::string> all;
    for (const Slot& slot : slots_) {
        std::ranges::copy_if(slot.report.notes, std::back_inserter(all),
                             [&](const std::string& note) { return std::ranges::count(all, note) == 0; });
    }
    return all;
}

bool Shadows::is_settled() const {
    return std::ranges::none_of(slots_, [](const Slot& slot) { return slot.report.unsettled; });
}

size_t Shadows::memory_bytes() const {
    size_t total = 0;
    for (const Slot& slot : slots_) total += slot.bytes - slot.borrowed_bytes;
    return total;
}

}  // namespace shadowlab
