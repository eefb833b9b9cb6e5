// What a host must do to show one frame: upload what changed in the textures, then draw the quads.
#pragma once

#include <cstdint>
#include <vector>

#include "art/image.hpp"

namespace rockfall::art {

// Ids count from 0. A texture may be given new pixels, but its id is never withdrawn.
using TextureId = std::int32_t;
inline constexpr TextureId no_texture = -1;

enum class Blend : std::uint8_t { normal, add };

// The page's glue reads these from memory, so the layout is part of hosts/web/display.js.
struct Quad {
  TextureId texture = no_texture;  // With none, the target is filled with `colour`.
  Rect source;
  Rect target;    // Where its size is not the source's, the source is stretched smoothly.
  Colour colour;  // Of a textured quad only the alpha counts, for a browser cannot tint.
  Blend blend = Blend::normal;
};

// A host that has no such texture, or has it at another size, makes a transparent one first.
struct Upload {
  TextureId texture = no_texture;
  Rect changed;
};

struct Frame {
  Size size;
  std::vector<Image> textures;  // By id. They last from frame to frame.
  std::vector<Upload> uploads;
  std::vector<Quad> quads;  // From back to front, covering the whole screen.
};

// Draws a frame without a host, for picture files and tests.
Image rasterise(const Frame& frame);

}  // namespace rockfall::art
