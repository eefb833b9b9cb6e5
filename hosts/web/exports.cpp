// The functions that the page's glue calls. core.js declares their types.
#include <cmath>
#include <cstring>
#include <map>
#include <memory>
#include <utility>

#include "app/app.hpp"
#include "art/ui/font.hpp"
#include "base/assert.hpp"
#include "browser.hpp"
#include "cave/limits.hpp"
#include "input/unmapped_pad.hpp"
#include "menu_json.hpp"
#include "sound/clips.hpp"

#define EXPORT(name) extern "C" __attribute__((export_name(name)))

namespace rockfall::web {

// An address and a count of items, which is also how libc++ lays out a std::string_view.
struct Items {
  const void* address = nullptr;
  std::size_t count = 0;
};

// The glue reads these as arrays of 32-bit words.
static_assert(sizeof(art::Quad) == 44 && sizeof(art::Upload) == 20 && sizeof(sound::Cue) == 20);
static_assert(sizeof(std::string_view) == sizeof(Items));

struct Page {
  explicit Page(app::Features features) : app(browser, features) {}

  // What an export returns stays valid until the next export is called.
  template <typename Range>
  const Items* reply(const Range& range) {
    items = {range.data(), range.size()};
    return &items;
  }
  const Items* reply_text(std::string answer) { return reply(text = std::move(answer)); }

  [[nodiscard]] const art::Frame& drawn_frame() const {
    ROCKFALL_ASSERT(frame != nullptr);
    return *frame;
  }

  Browser browser;
  app::App app;
  std::map<int, input::UnmappedPad> unmapped_pads;
  const art::Frame* frame = nullptr;
  std::optional<app::Menu> shown_menu;
  std::vector<app::FolderEntry> files;
  Items items;
  std::string text;
  std::vector<sound::Cue> cues;
  std::vector<float> samples;
};

// The page lives as long as the tab does.
EXPORT("create") Page* create(bool touch) {
  return std::make_unique<Page>(app::Features{.touch = touch}).release();
}

EXPORT("resize") void resize(Page* page, int width, int height, float pixel_ratio) {
  page->app.resize({width, height}, pixel_ratio);
}

EXPORT("key") bool key(Page* page, app::KeyPhase phase, bool shift) {
  return page->app.key(take_text(), phase, shift);
}

// The glue offers the key's code, and then what the layout prints on it.
EXPORT("shortcut") bool shortcut(Page* page, app::KeyPhase phase, bool shift) {
  const std::string code = take_text();
  const auto wanted = input::shortcut_for(input::shortcut_letter(code, take_text()), shift);
  return wanted && page->app.shortcut(*wanted, phase);
}

EXPORT("nameKey") void name_key(Page* page) {
  const std::string code = take_text();
  page->app.name_key(code, take_text());
}

EXPORT("gamepad") bool gamepad(Page* page, int id, std::uint32_t buttons, float x, float y) {
  return page->app.gamepad(id, {buttons, {x, y}});
}

// The glue offers the axes as the bytes of an array of floats.
EXPORT("unmappedGamepad")
bool unmapped_gamepad(Page* page, int id, std::uint32_t buttons, int button_count) {
  const std::string bytes = take_text();
  input::UnmappedState state{buttons, button_count,
                             std::vector<float>(bytes.size() / sizeof(float))};
  std::memcpy(state.axes.data(), bytes.data(), state.axes.size() * sizeof(float));
  return page->app.gamepad(id, page->unmapped_pads[id].standardise(state));
}

EXPORT("unplugGamepad") void unplug_gamepad(Page* page, int id) {
  page->unmapped_pads.erase(id);
  page->app.unplug_gamepad(id);
}

EXPORT("followSystem")
void follow_system(Page* page, bool reduced_motion, bool can_fill_screen, bool full_screen,
                   bool shares_text, bool shares_pictures, bool may_erase_storage,
                   bool installable) {
  page->app.follow_system({reduced_motion, can_fill_screen, full_screen, shares_text,
                           shares_pictures, may_erase_storage, installable});
}

EXPORT("highContrast") bool high_contrast(Page* page) {
  return page->app.high_contrast();
}

EXPORT("pointer")
void pointer(Page* page, int id, PointerPhase phase, float x, float y, bool touch) {
  page->app.pointer({id, phase, {x, y}, touch});
}

EXPORT("scroll") void scroll(Page* page, float pixels) {
  page->app.scroll(pixels);
}

EXPORT("loseFocus") void lose_focus(Page* page) {
  page->app.lose_focus();
}

EXPORT("storageChanged") void storage_changed(Page* page) {
  page->app.storage_changed();
}

EXPORT("openLink") void open_link(Page* page) {
  page->app.open_link(take_text());
}

EXPORT("openText") void open_text(Page* page) {
  page->app.open_file("The text", take_text());
}

EXPORT("pasteText") void paste_text(Page* page) {
  page->app.paste(take_text());
}

EXPORT("editing") bool editing(Page* page) {
  return page->app.editing();
}

// The glue names each file of a drop or a choice, and then has them all opened.
EXPORT("addFile") void add_file(Page* page, double size) {
  page->files.push_back(
      {.name = take_text(), .path = take_text(), .size = static_cast<std::uint64_t>(size)});
}

EXPORT("openFiles") void open_files(Page* page) {
  page->app.open_files(std::exchange(page->files, {}));
}

EXPORT("workOnFiles") bool work_on_files(Page* page) {
  return page->app.work_on_files();
}

EXPORT("mostFiles") int most_files() {
  return limits::files_at_once;
}

EXPORT("hearFromShelf") void hear_from_shelf(Page* page, bool failed) {
  page->app.hear_from_shelf(failed ? Result<std::string>(Error{take_text()}) : take_text());
}

EXPORT("awaitsShelf") bool awaits_shelf(Page* page) {
  return page->app.awaits_shelf();
}

// Returns the menu as JSON, or null if it has not changed since the last call.
EXPORT("changedMenu") const Items* changed_menu(Page* page) {
  const app::Menu* menu = page->app.menu();
  if (menu == nullptr ? !page->shown_menu : page->shown_menu == *menu) {
    return nullptr;
  }
  page->shown_menu = menu == nullptr ? std::nullopt : std::optional(*menu);
  return page->reply_text(menu == nullptr ? "null" : json_of(*menu));
}

EXPORT("focus") void focus(Page* page) {
  page->app.focus(take_text());
}

EXPORT("choose") void choose(Page* page, int value) {
  page->app.choose({.id = take_text(), .value = value, .text = take_text()});
}

EXPORT("moveTile") void move_tile(Page* page, int from, int to) {
  page->app.choose({.move = app::TileMove{from, to}});
}

EXPORT("scrollListTo") void scroll_list_to(Page* page, int place) {
  page->app.scroll_list_to(place);
}

EXPORT("menuDepth") int menu_depth(Page* page) {
  return page->app.menu_depth();
}

EXPORT("closeMenu") void close_menu(Page* page) {
  page->app.close_menu();
}

// Each time is rounded, and not their difference, so that rounding never adds up.
EXPORT("advance") void advance(Page* page, double from_ms, double to_ms) {
  const auto rounded = [](double ms) {
    return Duration{static_cast<std::int64_t>(std::floor(ms * milliseconds(1).thirds))};
  };
  page->app.advance(rounded(to_ms) - rounded(from_ms));
}

EXPORT("wantsFrame") bool wants_frame(Page* page) {
  return page->app.wants_frame();
}

EXPORT("caveIsRunning") bool cave_is_running(Page* page) {
  return page->app.cave_is_running();
}

// Returns the quads. The uploads and textures are then those of this frame.
EXPORT("draw") const Items* draw(Page* page) {
  page->frame = &page->app.draw();
  return page->reply(page->frame->quads);
}

EXPORT("uploads") const Items* uploads(Page* page) {
  return page->reply(page->drawn_frame().uploads);
}

EXPORT("texture") const Items* texture(Page* page, art::TextureId id) {
  return page->reply(page->drawn_frame().textures[id].values());
}

EXPORT("textureWidth") int texture_width(Page* page, art::TextureId id) {
  return page->drawn_frame().textures[id].width();
}

EXPORT("takeCues") const Items* take_cues(Page* page) {
  return page->reply(page->cues = page->app.take_cues());
}

EXPORT("muted") bool muted(Page* page) {
  return page->app.muted();
}

EXPORT("synthesise") const Items* synthesise(Page* page, sound::Clip clip) {
  return page->reply(page->samples = sound::synthesise(clip));
}

EXPORT("clipCount") int clip_count() {
  return sound::clip_count;
}

EXPORT("sampleRate") int sample_rate() {
  return sound::sample_rate;
}

EXPORT("font") const Items* font(Page* page) {
  return page->reply(art::font_bytes());
}

EXPORT("state") const Items* state(Page* page) {
  return page->reply_text(page->app.state());
}

}  // namespace rockfall::web
