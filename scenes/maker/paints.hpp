// The paints that several scenes share.
#pragma once

#include <string_view>

namespace shadowlab::maker {

struct Paint {
    std::string_view name;
    unsigned color;  ///< sRGB, as 0xRRGGBB.
};

constexpr Paint bark{"bark", 0x6E523C};
constexpr Paint coral{"coral", 0xE2705A};
constexpr Paint deep_glaze{"glaze", 0x3F7FB5};
constexpr Paint glaze{"glaze", 0x5C93C9};
constexpr Paint gold{"gold", 0xE8B648};
constexpr Paint iron{"iron", 0x35484F};
constexpr Paint leaves{"leaves", 0x668F4A};
constexpr Paint marble{"marble", 0xEDE8DE};
constexpr Paint oak{"oak", 0xB98555};
constexpr Paint teal{"teal", 0x4FA8A0};
constexpr Paint terracotta{"terracotta", 0xC4714A};

}  // namespace shadowlab::maker
