// The window, and showing a frame's quads in it.
#pragma once

#include <optional>
#include <vector>

#include "art/frame.hpp"
#include "base/pixels.hpp"
#include "desktop/sdl.hpp"

namespace rockfall::desktop {

class Window {
 public:
  static Result<Window> open();

  // In device pixels.
  [[nodiscard]] Size size() const;
  // Device pixels in one of the units in which SDL gives the mouse's place.
  [[nodiscard]] float density() const;
  [[nodiscard]] float pixel_ratio() const;
  [[nodiscard]] bool full_screen() const;
  [[nodiscard]] int refresh_rate() const;
  [[nodiscard]] bool visible() const;
  void toggle_full_screen();

  std::optional<Error> show(const art::Frame& frame);
  // Call this when the graphics device has lost the textures. The next frame makes them again.
  void forget_textures() { textures_.clear(); }

 private:
  struct Texture {
    Owned<SDL_Texture> pixels;
    Size size;
  };

  std::optional<Error> update_textures(const art::Frame& frame);
  void upload(const Texture& texture, const art::Image& image, art::Rect area);
  void draw(const art::Quad& quad);

  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
  std::vector<Texture> textures_;
  std::vector<std::uint32_t> converted_;
};

}  // namespace rockfall::desktop
