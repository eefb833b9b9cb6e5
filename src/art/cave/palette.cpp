#include "art/cave/palette.hpp"

#include <array>

#include "art/cave/maths.hpp"

namespace rockfall::art {
namespace {

constexpr Tones tones(std::uint32_t light, std::uint32_t shade) {
  return {rgb(light), rgb(shade)};
}

constexpr Palette loam{.earth = tones(0xB8743C, 0x5E2F26),
                       .rim = rgb(0xF5BC6E),
                       .strata = tones(0xE8A858, 0x6A2434),
                       .accent = rgb(0xE8845C),
                       .tunnel = tones(0x3E2842, 0x120C1A),
                       .boulder = tones(0xDDD9D6, 0x4A4864),
                       .brick = tones(0x8FA0A8, 0x3A4358),
                       .steel = tones(0x7083A3, 0x1F2540)};
constexpr Palette moss{.earth = tones(0x6E8C42, 0x27432F),
                       .rim = rgb(0xCBE874),
                       .strata = tones(0xB4B850, 0x14484E),
                       .accent = rgb(0xD8C860),
                       .tunnel = tones(0x1C3842, 0x08131A),
                       .boulder = tones(0xE8DCC4, 0x574C58),
                       .brick = tones(0xC9805A, 0x62333A),
                       .steel = tones(0x6A8894, 0x1A2A38)};
constexpr Palette clay{.earth = tones(0xBC5C3E, 0x5C2232),
                       .rim = rgb(0xFFAA78),
                       .strata = tones(0xF09858, 0x581C4C),
                       .accent = rgb(0xE8709C),
                       .tunnel = tones(0x40223C, 0x140A17),
                       .boulder = tones(0xE4DAD4, 0x504560),
                       .brick = tones(0xD8B47C, 0x70503F),
                       .steel = tones(0x7C7C9C, 0x25213A)};
constexpr Palette slate{.earth = tones(0x4C74A8, 0x222E5C),
                        .rim = rgb(0xA8D4F8),
                        .strata = tones(0x70B8D0, 0x342878),
                        .accent = rgb(0x9C84F0),
                        .tunnel = tones(0x1E2446, 0x090A19),
                        .boulder = tones(0xEEDCC0, 0x61505C),
                        .brick = tones(0xC47C68, 0x5C3148),
                        .steel = tones(0x808898, 0x242736)};
constexpr Palette sand{.earth = tones(0xC49A48, 0x70452A),
                       .rim = rgb(0xFFE49A),
                       .strata = tones(0xF4D484, 0x94402C),
                       .accent = rgb(0x70C08C),
                       .tunnel = tones(0x35282C, 0x140E14),
                       .boulder = tones(0xD0D6E0, 0x3E4462),
                       .brick = tones(0xC0624A, 0x5A2632),
                       .steel = tones(0x66888E, 0x1B2A36)};
constexpr Palette amethyst{.earth = tones(0x8858A8, 0x38235E),
                           .rim = rgb(0xE8AEF4),
                           .strata = tones(0xD078B8, 0x2A2878),
                           .accent = rgb(0xE070C8),
                           .tunnel = tones(0x221A3E, 0x0C0919),
                           .boulder = tones(0xE6E0D0, 0x524E62),
                           .brick = tones(0x5CA4A0, 0x244658),
                           .steel = tones(0x7880A4, 0x20223E)};
constexpr Palette ember{.earth = tones(0x82505A, 0x3A2134),
                        .rim = rgb(0xFF9A52),
                        .strata = tones(0xC86848, 0x281C40),
                        .accent = rgb(0xF07838),
                        .tunnel = tones(0x33131C, 0x12060C),
                        .boulder = tones(0xDCD4D4, 0x4C4258),
                        .brick = tones(0xCE9450, 0x69392C),
                        .steel = tones(0x74748A, 0x211E2E)};
constexpr Palette stark{.earth = tones(0x96601E, 0x7A4A14),
                        .rim = rgb(0xFFE0A0),
                        .strata = tones(0x96601E, 0x7A4A14),
                        .accent = rgb(0x000000),
                        .tunnel = tones(0x000000, 0x000000),
                        .boulder = tones(0xFFFFFF, 0x9CA0B0),
                        .brick = tones(0xFF9A88, 0xC85548),
                        .steel = tones(0x8CA8FF, 0x1C2C78),
                        .texture = 0.2F};

constexpr std::array by_depth{loam, moss, clay, slate, sand, amethyst, ember};

}  // namespace

Palette palette_for(int depth, bool high_contrast) {
  return high_contrast ? stark : by_depth[(std::max(depth, 1) - 1) % by_depth.size()];
}

}  // namespace rockfall::art
