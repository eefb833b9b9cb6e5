// A cave in motion: turns views and events into the quads of each frame.
#pragma once

#include <memory>
#include <span>

#include "art/canvas.hpp"
#include "art/cave/framing.hpp"
#include "cave/event.hpp"
#include "cave/mode.hpp"

namespace rockfall::art {

// Its textures live in the canvas that it first draws on, so keep one scene for many caves.
class Scene {
 public:
  Scene();
  Scene(const Scene&) = delete;
  Scene(Scene&& other) noexcept;
  Scene& operator=(const Scene&) = delete;
  Scene& operator=(Scene&& other) noexcept;
  ~Scene();

  // Call this for a new cave, or after a jump in time. Nothing glides, and the camera jumps. The
  // cave's number picks the palette.
  void start(const View& view, CaveNumber number);
  // Call this after each step.
  void show(const View& view, std::span<const Event> events);
  // Call this after going back to `view`, over the steps whose events were `undone`. Things glide
  // back to where they were, `speed` times as fast as they came.
  void show_undone(const View& view, std::span<const Event> undone, int speed);
  // Advances the animation by real time.
  void advance(Duration elapsed);
  // Covers the framing's area, and nothing else.
  void draw(Canvas& canvas, const Framing& framing);

  [[nodiscard]] const View& view() const;

  // These are as of the last draw, in device pixels.
  [[nodiscard]] Vec miner_on_screen() const;
  [[nodiscard]] Box cave_on_screen() const;
  [[nodiscard]] float cell_size() const;
  // Whether the picture is still coming into focus, or there is more to paint ahead.
  [[nodiscard]] bool has_painting_left() const;
  // The part of the cave that is on screen, in cells.
  [[nodiscard]] Box cells_in_view() const;
  // Whether the whole cave shows without the overview.
  [[nodiscard]] bool fits_whole_cave() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rockfall::art
