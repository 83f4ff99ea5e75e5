#include "ui/typefaces.hpp"

#include <array>
#include <cmath>
#include <string>

#include "platform/fonts.hpp"
#include "ui/imgui_versions.hpp"

namespace shadowlab::ui {
namespace {

void make_fonts(float scale, bool for_hall) {
    const std::string regular = find_font(FontWeight::regular).string();
    const std::string bold = find_font(FontWeight::bold).string();
    // File names come in any alphabet: Latin with its accents, Greek, Cyrillic and punctuation. Lessons
    // have superscripts, arrows and signs of mathematics too.
    static constexpr std::array<ImWchar, 13> alphabets = {0x20,   0x17F,  0x370,  0x45F,  0x2010, 0x2033, 0x2070,
                                                          0x208E, 0x2190, 0x2195, 0x2200, 0x2265, 0};

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFontConfig config;
    config.OversampleH = 2;
    const auto add = [&](const std::string& file, float size) {
        atlas.AddFontFromFileTTF(file.c_str(), std::round(size * scale), &config, alphabets.data());
    };
    add(regular, 17);  // In the order of `Face`.
    add(regular, 15);
    add(bold, 17);
    add(bold, 21);
    if (for_hall) add(regular, 24), add(bold, 26);
    draw_glyphs(atlas);
}

}  // namespace

Typefaces::Typefaces() {
    ImGui::CreateContext();
    made_.is_stale(1.0F, false);
    drawing_ = std::async(std::launch::async, make_fonts, 1.0F, false);
}

Typefaces::~Typefaces() {
    if (drawing_.valid()) drawing_.wait();
    ImGui::DestroyContext();
}

bool Typefaces::fit(float scale, bool for_hall) {
    if (drawing_.valid()) drawing_.get();
    if (!made_.is_stale(scale, for_hall)) return false;
    make_fonts(scale, for_hall);
    return true;
}

}  // namespace shadowlab::ui
