#include "platform/fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>

#include "core/error.hpp"

namespace shadowlab {

std::filesystem::path find_font(FontWeight weight) {
    using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
    const char* name = weight == FontWeight::bold ? "Inter,sans-serif:semibold" : "Inter,sans-serif:regular";
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name)), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    FcResult result = FcResultNoMatch;
    const Pattern found(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) {
        throw Error("no font is installed; on Debian and Ubuntu, install fonts-inter");
    }
    return reinterpret_cast<const char*>(file);
}

}  // namespace shadowlab
