#include "support/rig.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/error.hpp"
#include "platform/headless.hpp"
#include "techniques/registry.hpp"

namespace shadowlab::test {
namespace {

struct Graphics {
    Graphics() {
        device.on_new_variant = [this](const gl::Shader& shader) {
            // A test's own file is gone by the end.
            const auto is_own = [](const auto& define) { return fs::path(define.second).is_absolute(); };
            if (std::ranges::none_of(shader.defines(), is_own)) shaders.push_back(shader);
        };
    }

    HeadlessContext context;
    gl::Device device;
    std::vector<gl::Shader> shaders;
};

Graphics* graphics = nullptr;  // Never destroyed: by the time statics are, the driver may have unloaded itself.

Document document_for(const fs::path& mesh, const Light& light, glm::dvec3 eye, glm::dvec3 target) {
    Document document{.camera = {eye, target}, .lights = {light}, .objects = {{.mesh = mesh}}};
    document.fill_in_defaults();
    return document;
}

}  // namespace

gl::Device& device() {
    if (!graphics) graphics = new Graphics;
    return graphics->device;
}

std::vector<gl::Shader> shaders_used() {
    return graphics ? graphics->shaders : std::vector<gl::Shader>();
}

Light sun(glm::dvec3 direction, double degrees) {
    return {.direction = direction, .size = degrees};
}

Light sun_at(double elevation_degrees) {
    const double angle = glm::radians(elevation_degrees);
    return sun({0.96 * std::cos(angle), -std::sin(angle), 0.28 * std::cos(angle)});
}

Light spot(glm::dvec3 position, glm::dvec3 target) {
    return {.type = LightType::spot, .position = position, .direction = target - position, .cone = 80};
}

Light point(glm::dvec3 position, double size) {
    return {.type = LightType::point, .position = position, .size = size};
}

std::vector<Light> each_light_type() {
    return {sun_at(40), spot({-5, 7, -3}, {0, 0, 0}), point({-0.3, 3.2, -0.6})};
}

std::vector<std::string> techniques_with(std::string_view key) {
    std::vector<std::string> ids;
    for (const Technique& technique : registry().all()) {
        if (Settings(technique).has(key)) ids.push_back(technique.id);
    }
    return ids;
}

std::vector<std::string> filters() {
    std::vector<std::string> ids = techniques_with("layout");
    std::erase_if(ids, [](const std::string& id) { return registry().parse_spec(id).choice("layout") != "single"; });
    return ids;
}

double Mask::distance_to(const Mask& other) const {
    if (values.size() != other.values.size()) throw Error("the masks differ in size");
    const auto apart = [](double a, double b) { return std::abs(a - b); };
    return std::transform_reduce(values.begin(), values.end(), other.values.begin(), 0.0, std::plus(), apart) /
           static_cast<double>(values.size());
}

double Mask::mean() const {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

Rig::Rig(const Shapes& shapes, const Light& light, glm::dvec3 eye, glm::dvec3 target)
    : stage(document_for(scratch.write("0.obj", shapes.text()), light, eye, target)) {}

void Rig::look(glm::dvec3 eye, glm::dvec3 target) {
    document().camera.eye = eye;
    document().camera.target = target;
}

Object& Rig::add(const Shapes& shapes) {
    return document().objects.emplace_back(
        Object{.mesh = scratch.write(fmt::format("{}.obj", document().objects.size()), shapes.text())});
}

void Rig::transform(double scale, glm::dvec3 offset) {
    look(*document().camera.eye * scale + offset, *document().camera.target * scale + offset);
    for (Object& object : document().objects) {
        object.position = object.position * scale + offset;
        object.scale *= scale;
    }
    for (Light& source : document().lights) {
        source.position = source.position * scale + offset;
        if (!source.is_sun()) source.size *= scale;
    }
}

Shadows& Rig::prepare(const std::string& spec, const std::string& view) {
    stage.update();
    renderer.update(stage, size);
    pane.shadows().update(registry().parse_spec(spec), view);
    device().check();
    return pane.shadows();
}

bool Rig::has_note(const std::string& spec, std::string_view words) {
    return std::ranges::any_of(prepare(spec).notes(), [&](const std::string& note) { return contains(note, words); });
}

Scores Rig::scores(const std::string& spec, size_t light) {
    const Scores result = scorer_.score(prepare(spec), light).value();
    if (result.pixels < static_cast<size_t>(size.x * size.y / 100))
        throw Error("only {} pixels were scored", result.pixels);
    if (!std::isfinite(result.error)) throw Error("{} has a mask that is not a number", spec);
    return result;
}

Mask Rig::mask(const std::string& spec, size_t light) {
    Mask mask{prepare(spec).masks(light).read<float>(GL_RED, GL_FLOAT, static_cast<int>(light))};
    device().check();
    if (!std::ranges::all_of(mask.values, [](float v) { return v >= 0 && v <= 1; }))
        throw Error("{} has a mask outside 0 to 1", spec);
    return mask;
}

Image Rig::picture(const std::string& spec, const std::string& view, const Look& look) {
    prepare(spec, view);
    return pane.capture({registry().parse_spec(spec), view}, look);
}

glm::ivec2 Rig::pixel_of(glm::dvec3 position) const {
    const glm::vec4 clip = stage.to_clip(position, size);
    if (std::max(std::abs(clip.x), std::abs(clip.y)) >= clip.w)
        throw Error("{}, {}, {} is out of view", position.x, position.y, position.z);
    return (glm::vec2(clip) / clip.w + 1.0F) / 2.0F * glm::vec2(size);
}

std::vector<float> Rig::along(const std::string& spec, glm::dvec3 from, glm::dvec3 to, int count) {
    const Mask whole = mask(spec);
    std::vector<float> values;
    for (int i = 0; i < count; ++i) {
        const glm::ivec2 pixel = pixel_of(glm::mix(from, to, static_cast<double>(i) / std::max(count - 1, 1)));
        values.push_back(whole.values[pixel.y * size.x + pixel.x]);
    }
    return values;
}

}  // namespace shadowlab::test
