#include "core/model/image.hpp"

#include <png.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <memory>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/limits.hpp"

namespace shadowlab {

Image::Image(glm::ivec2 extent, int channel_count)
    : size(extent), channels(channel_count), bytes(pixel_count() * channel_count) {}

Image Image::channel(int index) const {
    Image grey(size, 1);
    for (size_t i = 0; i < grey.bytes.size(); ++i) grey.bytes[i] = bytes[i * channels + index];
    return grey;
}

glm::ivec2 image_size(const fs::path& path) {
    glm::ivec2 size(0);
    int channels = 0;
    return stbi_info(path.string().c_str(), &size.x, &size.y, &channels) ? glm::abs(size) : glm::ivec2(0);
}

Image read_image(const fs::path& path) {
    glm::ivec2 size = image_size(path);
    if (std::max(size.x, size.y) > limits::texture_side) {
        throw Error("{} is {}x{}, and the limit is {} a side", path.string(), size.x, size.y, limits::texture_side);
    }

    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load(path.string().c_str(), &size.x, &size.y, &channels, 4), stbi_image_free);
    if (!pixels) throw Error("{} is not a readable PNG, JPEG, TGA, BMP or GIF image", path.string());

    Image image(size, 4);
    const size_t row = static_cast<size_t>(size.x) * 4;
    for (int y = 0; y < size.y; ++y) std::copy_n(pixels.get() + y * row, row, image.at(0, size.y - 1 - y));
    return image;
}

/// libpng's fast setting makes files no larger than stb_image_write's, in a third of the time or less.
std::string encode_png(const Image& image) {
    constexpr std::array<png_uint_32, 4> formats = {PNG_FORMAT_GRAY, PNG_FORMAT_GA, PNG_FORMAT_RGB, PNG_FORMAT_RGBA};
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(image.size.x),
                     .height = static_cast<png_uint_32>(image.size.y),
                     .format = formats.at(image.channels - 1),
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string png(length, '\0');
    const int row_upwards = -image.size.x * image.channels;
    if (!png_image_write_to_memory(&header, png.data(), &length, 0, image.bytes.data(), row_upwards, nullptr))
        throw Error("cannot make a PNG of {}x{}: {}", image.size.x, image.size.y, header.message);
    png.resize(length);
    return png;
}

void write_png(const fs::path& path, const Image& image) {
    write_file(path, encode_png(image));
}

}  // namespace shadowlab
