#include "sound/recipes.hpp"

#include <algorithm>
#include <array>

namespace rockfall::sound {
namespace {

using enum Source;

constexpr float c4 = 261.626F;
constexpr float c5 = 2 * c4;
constexpr float c6 = 4 * c4;

// Earth and stone. A phone plays little below 400 Hz, so each thud also has a knock above that.

constexpr std::array crunch{
    Layer{.source = grit,
          .hertz = 1300,
          .level = 1,
          .length = 0.15F,
          .attack = 0.012F,
          .glide = 0.5F},
    Layer{.source = noise, .hertz = 380, .level = 0.6F, .length = 0.11F, .attack = 0.006F},
};

constexpr std::array footfall{
    Layer{.hertz = 260, .level = 0.7F, .length = 0.06F, .glide = 0.6F},
    Layer{.source = noise, .hertz = 800, .level = 1, .length = 0.06F},
};

constexpr std::array scrape{
    Layer{
        .source = grit, .hertz = 480, .level = 1, .length = 0.32F, .attack = 0.05F, .glide = 1.4F},
    Layer{.source = noise, .hertz = 170, .level = 0.6F, .length = 0.32F, .attack = 0.04F},
};

constexpr std::array thud{
    Layer{.hertz = 125, .level = 0.55F, .length = 0.26F, .glide = 0.4F},
    Layer{.hertz = 290, .level = 0.4F, .length = 0.15F, .glide = 0.7F},
    Layer{.hertz = 560, .level = 0.65F, .length = 0.14F, .glide = 0.75F},
    Layer{.source = noise, .hertz = 700, .level = 0.8F, .length = 0.13F, .glide = 0.7F},
    Layer{.source = grit, .hertz = 1400, .level = 0.2F, .length = 0.26F, .attack = 0.03F},
};

constexpr std::array boom{
    Layer{.hertz = 110, .level = 0.6F, .length = 0.7F, .glide = 0.3F},
    Layer{.source = noise, .hertz = 220, .level = 0.8F, .length = 1.1F, .glide = 0.4F},
    Layer{.source = noise, .hertz = 900, .level = 1, .length = 0.7F, .glide = 0.3F},
    Layer{.source = grit,
          .hertz = 1900,
          .level = 0.3F,
          .length = 1.1F,
          .attack = 0.06F,
          .glide = 0.4F},
};

constexpr std::array swish{
    Layer{.source = noise, .hertz = 700, .level = 1, .length = 0.1F, .attack = 0.03F, .glide = 2},
    Layer{.source = grit, .hertz = 1100, .level = 0.7F, .length = 0.14F, .attack = 0.03F},
};

// Liquids and fuses. A bubble rises in pitch as it bursts.

constexpr std::array bubble{
    Layer{.hertz = 420, .level = 1, .length = 0.12F, .attack = 0.012F, .glide = 2},
};

constexpr std::array drip{
    Layer{.hertz = 760, .level = 1, .length = 0.2F, .attack = 0.015F, .glide = 0.4F},
    Layer{.hertz = 380, .level = 0.6F, .length = 0.26F, .attack = 0.08F, .glide = 2.2F},
};

constexpr std::array fizz{
    Layer{
        .source = grit, .hertz = 2400, .level = 1, .length = 0.4F, .attack = 0.06F, .glide = 0.6F},
};

constexpr std::array sputter{
    Layer{.source = grit, .hertz = 1700, .level = 1, .length = 1, .attack = 0.05F, .glide = 1.6F},
};

// Machines and creatures.

constexpr std::array snip{
    Layer{.source = noise, .hertz = 1800, .level = 1, .length = 0.04F, .attack = 0.002F},
    Layer{.hertz = 620, .level = 0.6F, .length = 0.06F, .glide = 0.6F},
};

constexpr std::array zap{
    Layer{.hertz = c5, .level = 1, .length = 0.22F, .attack = 0.02F, .glide = 3},
    Layer{.hertz = 1.5F * c5, .level = 0.4F, .length = 0.22F, .attack = 0.06F, .glide = 3},
};

constexpr std::array heave{
    Layer{.hertz = 3 * c4, .level = 0.8F, .length = 0.8F, .attack = 0.15F, .glide = 0.35F},
    Layer{
        .source = noise, .hertz = 900, .level = 1, .length = 0.8F, .attack = 0.25F, .glide = 0.4F},
};

constexpr std::array whoosh{
    Layer{.source = noise, .hertz = 600, .level = 1, .length = 0.45F, .attack = 0.03F, .glide = 3},
};

constexpr std::array howl{
    Layer{.hertz = 1.5F * c5, .level = 1, .length = 0.7F, .attack = 0.15F, .glide = 0.6F},
    Layer{.hertz = 1.52F * c5, .level = 0.7F, .length = 0.7F, .attack = 0.15F, .glide = 0.6F},
};

constexpr std::array lowing{
    Layer{.hertz = 170, .level = 0.6F, .length = 0.6F, .attack = 0.15F, .glide = 0.8F},
    Layer{.hertz = 510, .level = 0.9F, .length = 0.6F, .attack = 0.2F, .glide = 0.8F},
    Layer{.hertz = 850, .level = 0.5F, .length = 0.5F, .attack = 0.25F, .glide = 0.83F},
};

// Instruments. Glass rings at 2.76 times its pitch, and a wooden bar at 4.

constexpr std::array glass{
    Layer{.hertz = 1.5F * c6, .level = 1, .length = 0.22F, .attack = 0.002F},
    Layer{.hertz = 1.5F * 2.76F * c6, .level = 0.15F, .length = 0.07F, .attack = 0.002F},
    Layer{.source = noise, .hertz = 700, .level = 0.4F, .length = 0.04F},
};

constexpr std::array chime{
    Layer{.hertz = c5, .level = 1, .length = 0.5F},
    Layer{.hertz = 2 * c5, .level = 0.4F, .length = 0.35F},
    Layer{.hertz = 3 * c5, .level = 0.15F, .length = 0.16F},
};

constexpr std::array bell{
    Layer{.hertz = c5, .level = 1, .length = 0.9F, .attack = 0.005F},
    Layer{.hertz = 2 * c5, .level = 0.3F, .length = 0.4F},
    Layer{.hertz = 3 * c5, .level = 0.1F, .length = 0.15F},
};

constexpr std::array wood_block{
    Layer{.hertz = 1.5F * c5, .level = 1, .length = 0.11F, .attack = 0.002F},
    Layer{.source = noise, .hertz = 1900, .level = 0.35F, .length = 0.03F, .attack = 0.002F},
};

constexpr std::array blip{
    Layer{.hertz = c5, .level = 1, .length = 0.12F, .attack = 0.005F},
    Layer{.hertz = 2 * c5, .level = 0.2F, .length = 0.06F, .attack = 0.005F},
};

constexpr std::array sigh{
    Layer{.hertz = c4, .level = 0.8F, .length = 0.55F, .attack = 0.015F, .glide = 0.85F},
    Layer{.hertz = 2 * c4, .level = 0.7F, .length = 0.55F, .attack = 0.015F, .glide = 0.85F},
    Layer{.hertz = 3 * c4, .level = 0.3F, .length = 0.55F, .attack = 0.015F, .glide = 0.85F},
};

// It swells slowly and rises, like a note played backwards.
constexpr std::array whirr{
    Layer{.hertz = 1.5F * c4, .level = 1, .length = 0.3F, .attack = 0.2F, .glide = 1.5F},
    Layer{.source = noise, .hertz = 700, .level = 0.8F, .length = 0.3F, .attack = 0.2F, .glide = 2},
};

// The music's clips are pitched high and played slowly, which makes long notes cheap.

constexpr std::array marimba{
    Layer{.hertz = c6, .level = 1, .length = 1.1F, .attack = 0.004F},
    Layer{.hertz = 2 * c6, .level = 0.12F, .length = 0.5F},
    Layer{.hertz = 4 * c6, .level = 0.08F, .length = 0.12F},
};

constexpr std::array tine{
    Layer{.hertz = c6, .level = 1, .length = 1.1F, .attack = 0.003F},
    Layer{.hertz = 3 * c6, .level = 0.2F, .length = 0.6F},
    Layer{.hertz = 5.4F * c6, .level = 0.1F, .length = 0.15F},
};

// Its overtones carry a low note on a small speaker.
constexpr std::array plucked_string{
    Layer{.hertz = c6, .level = 1, .length = 0.3F, .attack = 0.002F},
    Layer{.hertz = 2 * c6, .level = 0.7F, .length = 0.22F, .attack = 0.002F},
    Layer{.hertz = 3 * c6, .level = 0.45F, .length = 0.15F, .attack = 0.002F},
    Layer{.hertz = 5 * c6, .level = 0.2F, .length = 0.07F, .attack = 0.002F},
};

constexpr std::array swell{
    Layer{.hertz = c6, .level = 1, .length = 2.2F, .attack = 0.4F},
    Layer{.hertz = 1.003F * c6, .level = 0.3F, .length = 2.2F, .attack = 0.5F},
    Layer{.hertz = 2 * c6, .level = 0.35F, .length = 1.8F, .attack = 0.5F},
};

// Tunes.

constexpr std::array once{Note{}};
constexpr std::array with_echo{Note{0, 0}, Note{12, 0.055F, 0.25F}};
constexpr std::array step_up{Note{0, 0}, Note{7, 0.06F}};
constexpr std::array step_down{Note{0, 0}, Note{-5, 0.06F}};
constexpr std::array gurgle{Note{0, 0}, Note{4, 0.09F, 0.6F}};
constexpr std::array lower{Note{-2, 0}};
constexpr std::array aftershock{Note{-1, 0}, Note{4, 0.09F, 0.5F}};
constexpr std::array higher{Note{9, 0}};
constexpr std::array rattle{Note{0, 0}, Note{-1, 0.05F, 0.8F}, Note{0, 0.1F, 0.8F}};
constexpr std::array shimmer{Note{-7, 0}, Note{-3, 0.05F, 0.8F}, Note{0, 0.1F, 0.7F},
                             Note{5, 0.15F, 0.5F}};
constexpr std::array arrival{Note{0, 0, 0.6F}, Note{4, 0.06F, 0.7F}, Note{7, 0.12F, 0.8F},
                             Note{12, 0.18F}};
constexpr std::array ready{Note{-5, 0, 0.7F}, Note{0, 0.11F, 0.8F}, Note{7, 0.22F}};
constexpr std::array idea{Note{7, 0, 0.6F}, Note{16, 0.08F}};
constexpr std::array opening{Note{-5, 0}, Note{2, 0.1F}, Note{7, 0.2F}, Note{14, 0.3F},
                             Note{19, 0.4F, 0.7F}};
constexpr std::array fanfare{Note{0, 0},    Note{4, 0.1F},        Note{7, 0.2F},
                             Note{9, 0.3F}, Note{4, 0.48F, 0.5F}, Note{12, 0.48F}};
constexpr std::array flourish{Note{7, 0}, Note{12, 0.07F}, Note{16, 0.14F}, Note{12, 0.21F},
                              Note{19, 0.28F}};
constexpr std::array fall{Note{4, 0}, Note{0, 0.16F}, Note{-3, 0.32F}};
constexpr std::array alarm{Note{9, 0}, Note{9, 0.13F}, Note{9, 0.26F}, Note{-3, 0.45F}};
constexpr std::array lament{Note{4, 0}, Note{2, 0.3F}, Note{0, 0.6F}, Note{-3, 1},
                            Note{-8, 1, 0.6F}};

struct Entry {
  Clip clip = Clip::dig;
  Recipe recipe;
};

constexpr std::array book{
    Entry{Clip::dig, {crunch, once}},
    Entry{Clip::step, {footfall, once}},
    Entry{Clip::push, {scrape, once}},
    Entry{Clip::boulder_landing, {thud, once}},
    Entry{Clip::diamond_landing, {glass, once}},
    Entry{Clip::collect, {chime, with_echo}},
    Entry{Clip::exit_opening, {bell, opening}},
    Entry{Clip::explosion, {boom, once}},
    Entry{Clip::death, {sigh, fall}},
    Entry{Clip::time_out, {chime, alarm}},
    Entry{Clip::clock, {wood_block, once}},
    Entry{Clip::win, {bell, fanfare}},
    Entry{Clip::menu_move, {blip, once}},
    Entry{Clip::menu_choose, {blip, step_up}},
    Entry{Clip::menu_back, {blip, step_down}},
    Entry{Clip::cave_start, {chime, ready}},
    Entry{Clip::extra_life, {chime, flourish}},
    Entry{Clip::game_over, {bell, lament}},
    Entry{Clip::hint, {chime, idea}},
    Entry{Clip::rewind, {whirr, once}},
    Entry{Clip::snap, {swish, once}},
    Entry{Clip::amoeba, {bubble, gurgle}},
    Entry{Clip::slime, {drip, once}},
    Entry{Clip::acid, {fizz, once}},
    Entry{Clip::wall_growing, {scrape, gurgle}},
    Entry{Clip::milling, {glass, shimmer}},
    Entry{Clip::hatching, {chime, arrival}},
    Entry{Clip::pickup, {bell, step_up}},
    Entry{Clip::lever, {wood_block, step_down}},
    Entry{Clip::fuse, {sputter, once}},
    Entry{Clip::heavy_landing, {thud, aftershock}},
    Entry{Clip::soft_landing, {crunch, lower}},
    Entry{Clip::bite, {snip, step_down}},
    Entry{Clip::pop, {bubble, higher}},
    Entry{Clip::crack, {snip, with_echo}},
    Entry{Clip::pound, {footfall, rattle}},
    Entry{Clip::teleport, {zap, with_echo}},
    Entry{Clip::door, {wood_block, arrival}},
    Entry{Clip::gravity, {heave, once}},
    Entry{Clip::stir, {bubble, shimmer}},
    Entry{Clip::replicate, {blip, rattle}},
    Entry{Clip::rocket, {whoosh, once}},
    Entry{Clip::sizzle, {fizz, lower}},
    Entry{Clip::water, {drip, gurgle}},
    Entry{Clip::wail, {howl, once}},
    Entry{Clip::moo, {lowing, once}},
    Entry{Clip::mallet, {marimba, once}},
    Entry{Clip::music_box, {tine, once}},
    Entry{Clip::pluck, {plucked_string, once}},
    Entry{Clip::pad, {swell, once}},
};
static_assert(book.size() == clip_count);

}  // namespace

Recipe recipe_of(Clip clip) {
  return std::ranges::find(book, clip, &Entry::clip)->recipe;
}

}  // namespace rockfall::sound
