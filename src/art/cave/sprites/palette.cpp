#include "art/cave/sprites/palette.hpp"

#include <array>

#include "art/maths.hpp"
#include "base/assert.hpp"
#include "cave/view.hpp"

namespace rockfall::art {
namespace {

constexpr Tones tones(std::uint32_t light, std::uint32_t shade) {
  return {rgb(light), rgb(shade)};
}

constexpr Colour faded_rgb(std::uint32_t code, std::uint8_t alpha) {
  Colour colour = rgb(code);
  colour.alpha = alpha;
  return colour;
}

constexpr Palette loam{.earth = tones(0xB8743C, 0x5E2F26),
                       .rim = rgb(0xF5BC6E),
                       .strata = tones(0xE8A858, 0x6A2434),
                       .vein = faded_rgb(0xFFD080, 50),
                       .accent = rgb(0xE8845C),
                       .tunnel = tones(0x3E2842, 0x120C1A),
                       .boulder = tones(0xDDD9D6, 0x4A4864),
                       .brick = tones(0x8FA0A8, 0x3A4358),
                       .steel = tones(0x7083A3, 0x1F2540)};
constexpr Palette moss{.earth = tones(0x847846, 0x38382C),
                       .rim = rgb(0xCBE874),
                       .strata = tones(0xC0A058, 0x1C4844),
                       .vein = faded_rgb(0xC89858, 110),
                       .accent = rgb(0xD8C860),
                       .tunnel = tones(0x1C3842, 0x08131A),
                       .boulder = tones(0xE8DCC4, 0x574C58),
                       .brick = tones(0xC9805A, 0x62333A),
                       .steel = tones(0x6A8894, 0x1A2A38)};
constexpr Palette clay{.earth = tones(0xBC5C3E, 0x5C2232),
                       .rim = rgb(0xFFAA78),
                       .strata = tones(0xF09858, 0x581C4C),
                       .vein = faded_rgb(0xFFD0A0, 70),
                       .accent = rgb(0xE8709C),
                       .tunnel = tones(0x40223C, 0x140A17),
                       .boulder = tones(0xE4DAD4, 0x504560),
                       .brick = tones(0xD8B47C, 0x70503F),
                       .steel = tones(0x7C7C9C, 0x25213A)};
// However cool a cave's light, its earth is a brown or a green: blue earth is taken for ice.
constexpr Palette slate{.earth = tones(0xA4764C, 0x4A3030),
                        .rim = rgb(0xE8C49C),
                        .strata = tones(0xCCA468, 0x44303E),
                        .vein = faded_rgb(0xB8D0E0, 80),
                        .accent = rgb(0x9C84F0),
                        .tunnel = tones(0x1C2240, 0x080916),
                        .boulder = tones(0xE4E4EC, 0x4C5068),
                        .brick = tones(0x7C9CC0, 0x2E3C64),
                        .steel = tones(0x808898, 0x242736)};
constexpr Palette sand{.earth = tones(0xC49A48, 0x70452A),
                       .rim = rgb(0xFFE49A),
                       .strata = tones(0xF4D484, 0x94402C),
                       .vein = faded_rgb(0xFFF0C8, 80),
                       .accent = rgb(0x70C08C),
                       .tunnel = tones(0x35282C, 0x140E14),
                       .boulder = tones(0xD0D6E0, 0x3E4462),
                       .brick = tones(0xC0624A, 0x5A2632),
                       .steel = tones(0x66888E, 0x1B2A36)};
constexpr Palette amethyst{.earth = tones(0x9C6A62, 0x42283C),
                           .rim = rgb(0xFFC8C0),
                           .strata = tones(0xE0A078, 0x44285C),
                           .vein = faded_rgb(0xFFD08C, 120),
                           .accent = rgb(0xE070C8),
                           .tunnel = tones(0x1C1C3A, 0x090916),
                           .boulder = tones(0xE6E8DC, 0x4C5264),
                           .brick = tones(0x68B0A0, 0x244658),
                           .steel = tones(0x7880A4, 0x20223E)};
constexpr Palette ember{.earth = tones(0x84605C, 0x382634),
                        .rim = rgb(0xFFA860),
                        .strata = tones(0xC87448, 0x26243E),
                        .vein = faded_rgb(0xFF7428, 170),
                        .accent = rgb(0xF07838),
                        .tunnel = tones(0x2C1018, 0x0E0509),
                        .boulder = tones(0xDCDCE4, 0x48465E),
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
                        .keyline = pure_white,
                        .texture = 0.2F};

constexpr std::array palettes{loam, moss, clay, slate, sand, amethyst, ember};

constexpr Palette sunlit_diggings{.earth = tones(0xDE9C48, 0x82442A),
                                  .rim = rgb(0xFFE69A),
                                  .strata = tones(0xF8CC70, 0xA04828),
                                  .vein = faded_rgb(0xFFF0C0, 70),
                                  .accent = rgb(0xF08850),
                                  .tunnel = tones(0x4A2E30, 0x1A0F16),
                                  .boulder = tones(0xE6E4E4, 0x4C4C6C),
                                  .brick = tones(0x9CB0A8, 0x3E4E58),
                                  .steel = tones(0x8C9AA8, 0x2C3244)};
constexpr Palette glimmer_hollows{.earth = tones(0x8C6860, 0x38284A),
                                  .rim = rgb(0xE4BCA0),
                                  .strata = tones(0xB48C6C, 0x30286C),
                                  .vein = faded_rgb(0x90F8F0, 120),
                                  .accent = rgb(0x58E0E8),
                                  .tunnel = tones(0x161C40, 0x060818),
                                  .boulder = tones(0xF4E6CC, 0x605468),
                                  .brick = tones(0x80A0D8, 0x30386C),
                                  .steel = tones(0x6470A0, 0x181C3C)};
constexpr Palette old_mill{.earth = tones(0xBCA888, 0x62503F),
                           .rim = rgb(0xFFF4D8),
                           .strata = tones(0xE8DCC0, 0x6C5860),
                           .vein = faded_rgb(0xFFFFF0, 90),
                           .accent = rgb(0xE8B860),
                           .tunnel = tones(0x342A2E, 0x120D12),
                           .boulder = tones(0xC8D4E8, 0x38405E),
                           .brick = tones(0xC8644A, 0x5C2830),
                           .steel = tones(0x8C7868, 0x2C2024)};
// Its earth is dark and dull, so that the amoeba is the only bright green.
constexpr Palette green_deep{.earth = tones(0x5C7C50, 0x22382E),
                             .rim = rgb(0xB4D888),
                             .strata = tones(0x8C8C4C, 0x144048),
                             .vein = faded_rgb(0xA08850, 110),
                             .accent = rgb(0xF090B0),
                             .tunnel = tones(0x10262A, 0x040C10),
                             .boulder = tones(0xECE2CC, 0x585060),
                             .brick = tones(0xC09868, 0x5C4038),
                             .steel = tones(0x5C8488, 0x14282E)};
constexpr Palette powder_works{.earth = tones(0xB45238, 0x4C2026),
                               .rim = rgb(0xFFB070),
                               .strata = tones(0xE08040, 0x28202C),
                               .vein = faded_rgb(0xFFD848, 130),
                               .accent = rgb(0xFF8838),
                               .tunnel = tones(0x2C181A, 0x0E0608),
                               .boulder = tones(0xDCDEE6, 0x44465C),
                               .brick = tones(0xA8A4A0, 0x46424E),
                               .steel = tones(0x706C74, 0x1C1A22)};
constexpr Palette mountain_heart{.earth = tones(0xA04468, 0x461634),
                                 .rim = rgb(0xFFC8D8),
                                 .strata = tones(0xDC6868, 0x481850),
                                 .vein = faded_rgb(0xFFD070, 150),
                                 .accent = rgb(0xFF68B0),
                                 .tunnel = tones(0x24123A, 0x0A0516),
                                 .boulder = tones(0xECEAE0, 0x505068),
                                 .brick = tones(0x70B4B0, 0x28485C),
                                 .steel = tones(0xB89458, 0x3C2430)};
constexpr Palette underside{.earth = tones(0xAC8838, 0x504022),
                            .rim = rgb(0xF4EC9C),
                            .strata = tones(0xD0B058, 0x3C3440),
                            .vein = faded_rgb(0xD8C0FF, 110),
                            .accent = rgb(0xA888FF),
                            .tunnel = tones(0x1C1830, 0x080612),
                            .boulder = tones(0xE8E4F0, 0x4C4868),
                            .brick = tones(0xCC9480, 0x5C3840),
                            .steel = tones(0x68909C, 0x182834)};

constexpr std::array<Palette, world_count> world_palettes{
    sunlit_diggings, glimmer_hollows, old_mill, green_deep,
    powder_works,    mountain_heart,  underside};

}  // namespace

Palette palette_for(CaveNumber number, bool high_contrast) {
  return high_contrast ? stark : palettes[(std::max(number, 1) - 1) % palettes.size()];
}

Palette palette_of_world(int world, bool high_contrast) {
  ROCKFALL_ASSERT(world >= 1 && world <= world_count);
  return high_contrast ? stark : world_palettes[world - 1];
}

}  // namespace rockfall::art
