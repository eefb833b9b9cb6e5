#include "desktop/window.hpp"

#include <algorithm>

#include "art/cave/icons.hpp"
#include "base/assert.hpp"

namespace rockfall::desktop {
namespace {

constexpr Size usual_size{1280, 800};
constexpr Size smallest_size{320, 320};
constexpr int usual_refresh_rate = 60;
constexpr int icon_side = 128;
constexpr int pixel_bytes = sizeof(art::Colour);
// Every renderer takes this format unconverted, and the software renderer blends it fastest.
constexpr SDL_PixelFormatEnum texture_format = SDL_PIXELFORMAT_ARGB8888;

SDL_Rect sdl_rect(art::Rect rect) {
  return {rect.x, rect.y, rect.width, rect.height};
}

// X11 does not scale windows. Its desktops ask each program to scale itself, through GDK_SCALE.
float desktop_scale() {
  constexpr int largest = 4;
  const char* const scale = SDL_getenv("GDK_SCALE");
  return static_cast<float>(std::clamp(scale != nullptr ? SDL_atoi(scale) : 1, 1, largest));
}

Size first_size() {
  constexpr int room_for_borders = 64;
  SDL_Rect desktop{};
  if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) {
    return usual_size;
  }
  // A dense screen that reports no pixel ratio still gets a window of a useful size.
  const int height = std::max(usual_size.height, desktop.h * 2 / 3);
  const int width = height * usual_size.width / usual_size.height;
  return {std::min(width, desktop.w - room_for_borders),
          std::min(height, desktop.h - room_for_borders)};
}

void set_icon(SDL_Window* window) {
  art::Image icon = art::diamond_icon(icon_side, false);
  const Owned<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
      icon.values().data(), icon.width(), icon.height(), SDL_BITSPERPIXEL(SDL_PIXELFORMAT_RGBA32),
      icon.width() * pixel_bytes, SDL_PIXELFORMAT_RGBA32));
  SDL_SetWindowIcon(window, surface.get());
}

}  // namespace

Result<Window> Window::open() {
  ROCKFALL_ASSERT(SDL_WasInit(SDL_INIT_VIDEO) != 0);
  const Size size = first_size();
  Window opened;
  // Hidden at first, because choosing a renderer may replace the window.
  opened.window_.reset(SDL_CreateWindow(
      "Rockfall", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
  SDL_Window* const window = opened.window_.get();
  if (window == nullptr) {
    return sdl_error("cannot open a window");
  }
  opened.renderer_.reset(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC));
  if (!opened.renderer_) {
    return sdl_error("cannot draw in the window");
  }
  SDL_SetWindowMinimumSize(window, smallest_size.width, smallest_size.height);
  set_icon(window);
  SDL_ShowWindow(window);
  return opened;
}

Size Window::size() const {
  Size size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
  return {std::max(1, size.width), std::max(1, size.height)};
}

float Window::density() const {
  int width = 0;
  SDL_GetWindowSize(window_.get(), &width, nullptr);
  return static_cast<float>(size().width) / static_cast<float>(std::max(1, width));
}

float Window::pixel_ratio() const {
  return density() > 1 ? density() : desktop_scale();
}

bool Window::full_screen() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

int Window::refresh_rate() const {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
}

bool Window::visible() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

void Window::toggle_full_screen() {
  SDL_SetWindowFullscreen(window_.get(), full_screen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

std::optional<Error> Window::show(const art::Frame& frame) {
  if (std::optional<Error> error = update_textures(frame)) {
    return error;
  }
  SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_.get());
  for (const art::Quad& quad : frame.quads) {
    draw(quad);
  }
  SDL_RenderPresent(renderer_.get());
  return std::nullopt;
}

std::optional<Error> Window::update_textures(const art::Frame& frame) {
  std::vector<bool> fresh(frame.textures.size());
  textures_.resize(frame.textures.size());
  for (std::size_t id = 0; id < textures_.size(); ++id) {
    const Size size = frame.textures[id].size();
    Texture& texture = textures_[id];
    if (texture.size == size || size.area() == 0) {
      continue;
    }
    texture = {
        Owned<SDL_Texture>(SDL_CreateTexture(renderer_.get(), texture_format,
                                             SDL_TEXTUREACCESS_STREAMING, size.width, size.height)),
        size};
    if (!texture.pixels) {
      return sdl_error("cannot make a texture for the window");
    }
    SDL_SetTextureScaleMode(texture.pixels.get(), SDL_ScaleModeLinear);
    upload(texture, frame.textures[id], {0, 0, size.width, size.height});
    fresh[id] = true;
  }
  for (const art::Upload& change : frame.uploads) {
    if (!fresh[change.texture]) {
      upload(textures_[change.texture], frame.textures[change.texture], change.changed);
    }
  }
  return std::nullopt;
}

void Window::upload(const Texture& texture, const art::Image& image, art::Rect area) {
  const int pitch = area.width * pixel_bytes;
  converted_.resize(static_cast<std::size_t>(area.width) * area.height);
  SDL_ConvertPixels(area.width, area.height, SDL_PIXELFORMAT_RGBA32, &image[{area.x, area.y}],
                    image.width() * pixel_bytes, texture_format, converted_.data(), pitch);
  const SDL_Rect rect = sdl_rect(area);
  SDL_UpdateTexture(texture.pixels.get(), &rect, converted_.data(), pitch);
}

void Window::draw(const art::Quad& quad) {
  SDL_Renderer* const renderer = renderer_.get();
  const SDL_BlendMode blend =
      quad.blend == art::Blend::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
  const SDL_Rect target = sdl_rect(quad.target);
  const art::Colour colour = quad.colour;
  if (quad.texture == art::no_texture) {
    const bool solid = blend == SDL_BLENDMODE_BLEND && colour.alpha == SDL_ALPHA_OPAQUE;
    SDL_SetRenderDrawBlendMode(renderer, solid ? SDL_BLENDMODE_NONE : blend);
    SDL_SetRenderDrawColor(renderer, colour.red, colour.green, colour.blue, colour.alpha);
    SDL_RenderFillRect(renderer, &target);
    return;
  }
  SDL_Texture* const texture = textures_[quad.texture].pixels.get();
  const SDL_Rect source = sdl_rect(quad.source);
  SDL_SetTextureBlendMode(texture, blend);
  SDL_SetTextureAlphaMod(texture, colour.alpha);
  SDL_RenderCopy(renderer, texture, &source, &target);
}

}  // namespace rockfall::desktop
