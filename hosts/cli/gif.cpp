#include "cli/gif.hpp"

#include <cgif.h>

#include <algorithm>
#include <new>
#include <vector>

#include "cli/palette.hpp"
#include "cli/progress.hpp"

namespace rockfall::cli {
namespace {

// A GIF has 256 colours, and the last stands for a pixel that has not changed.
constexpr int most_colours = 255;
constexpr int hundredths_a_frame = frame_length.thirds / milliseconds(10).thirds;

// One palette for the whole film, so that nothing flickers.
Palette colours_of_film(play::Timeline& replay, const Script& script) {
  constexpr int frames_sampled = 16;
  const int stride = std::max(1, script.frames() / frames_sampled);
  Census census;
  Film film(replay, script);
  for (int frame = 0; frame < script.frames(); ++frame) {
    if ((script.frames() - 1 - frame) % stride == 0) {
      census.add(film.picture());
    }
    film.advance();
  }
  return Palette(census.best_colours(most_colours));
}

// A pixel that stays as it is costs almost nothing, so one that is nearly right is left alone.
void repaint(std::vector<std::uint8_t>& pixels, const art::Image& picture, Palette& palette) {
  constexpr int unnoticed = difference(art::rgb(0x000000), art::rgb(0x040404));
  const bool first = pixels.empty();
  pixels.resize(picture.values().size());
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    const art::Colour wanted = picture.values()[at];
    const auto error = [&](std::uint8_t index) {
      return difference(palette.colours()[index], wanted);
    };
    const std::uint8_t best = palette.nearest(wanted);
    if (first || (best != pixels[at] && error(pixels[at]) > error(best) + unnoticed)) {
      pixels[at] = best;
    }
  }
}

int append(void* text, const std::uint8_t* bytes, std::size_t count) {
  // No exception may pass through cgif, which is C.
  try {
    static_cast<std::string*>(text)->append(bytes, bytes + count);
    return 0;
  } catch (const std::bad_alloc&) {
    return -1;
  }
}

// cgif does not check that it gets the memory that it asks for. So before each call we ask for more
// than it will need, which throws if that is not to be had, and give it back.
void ensure_room_for_cgif(Size picture) {
  constexpr std::size_t bytes_a_pixel = 12;
  constexpr std::size_t table_bytes = 4'000'000;
  ::operator delete(::operator new((bytes_a_pixel * picture.area()) + table_bytes));
}

// Given a valid picture, cgif fails only for lack of memory.
void require_success(bool succeeded) {
  if (!succeeded) {
    throw std::bad_alloc();
  }
}

}  // namespace

std::string gif_of(play::Timeline& replay, const Script& script) {
  Palette palette = colours_of_film(replay, script);
  std::vector<std::uint8_t> table;
  for (const art::Colour colour : palette.colours()) {
    table.insert(table.end(), {colour.red, colour.green, colour.blue});
  }
  std::string bytes;
  CGIF_Config config{
      .pGlobalPalette = table.data(),
      .attrFlags = CGIF_ATTR_IS_ANIMATED,
      .width = static_cast<std::uint16_t>(script.size.width),
      .height = static_cast<std::uint16_t>(script.size.height),
      .numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.colours().size()),
      .numLoops = CGIF_INFINITE_LOOP,
      .pWriteFn = append,
      .pContext = &bytes};
  // If memory runs out this is never closed, since closing needs more. The program then ends.
  ensure_room_for_cgif(script.size);
  CGIF* const gif = cgif_newgif(&config);
  require_success(gif != nullptr);

  Progress progress("Drawing", script.frames(), "frame");
  Film film(replay, script);
  std::vector<std::uint8_t> pixels;
  for (int frame = 1; frame <= script.frames(); ++frame) {
    progress.show(frame);
    repaint(pixels, film.picture(), palette);
    film.advance();
    CGIF_FrameConfig next{
        .pImageData = pixels.data(),
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = hundredths_a_frame};
    ensure_room_for_cgif(script.size);
    require_success(cgif_addframe(gif, &next) == CGIF_OK);
  }
  ensure_room_for_cgif(script.size);
  require_success(cgif_close(gif) == CGIF_OK);
  return bytes;
}

}  // namespace rockfall::cli
