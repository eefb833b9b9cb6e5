#include "menu_json.hpp"

#include <array>
#include <bit>

#include "app/json.hpp"

namespace rockfall::web {
namespace {

using app::JsonObject;

constexpr std::array kind_names{"button", "toggle", "number", "list", "text", "lines", "colour"};
constexpr std::array style_names{"title", "panel", "page", "gallery", "map", "result"};
constexpr std::array placement_names{"row", "compact", "tile", "bar"};

std::string json_of(const app::Picture& picture) {
  if (!picture) {
    return "null";
  }
  return JsonObject()
      .number("address", std::bit_cast<std::uintptr_t>(picture->values().data()))
      .number("width", picture->width())
      .number("height", picture->height())
      .json();
}

std::string json_of(const app::Passage& passage) {
  return JsonObject()
      .text("heading", passage.heading)
      .text("text", passage.text)
      .raw("picture", json_of(passage.picture))
      .json();
}

std::string json_of(const app::Badges& badges) {
  return JsonObject()
      .raw("picture", json_of(badges.picture))
      .text("caption", badges.caption)
      .text("spoken", badges.spoken)
      .json();
}

std::string json_of(const app::TileGrid& grid) {
  return JsonObject()
      .number("columns", grid.columns)
      .number("shapeInPerCent", static_cast<int>(grid.picture_shape * 100))
      .number("noteLines", grid.note_lines)
      .number("labelLines", grid.label_lines)
      .raw("headings", app::json_texts(grid.headings))
      .number("lastRowIndent", grid.last_row_indent)
      .number("total", grid.total)
      .number("first", grid.first)
      .number("middle", grid.middle)
      .flag("reorders", grid.reorders)
      .json();
}

std::string json_of(const app::Control& control) {
  return JsonObject()
      .text("kind", kind_names[static_cast<std::size_t>(control.kind)])
      .text("id", control.id)
      .text("label", control.label)
      .text("note", control.note)
      .number("value", control.value)
      .number("minimum", control.minimum)
      .number("maximum", control.maximum)
      .number("step", control.step)
      .raw("options", app::json_texts(control.options))
      .text("entry", control.text)
      .raw("picture", json_of(control.picture))
      .raw("badges", json_of(control.badges))
      .text("placement", placement_names[static_cast<std::size_t>(control.placement)])
      .flag("primary", control.primary)
      .flag("dimmed", control.dimmed)
      .flag("typed", control.typed)
      .flag("full", control.full)
      .json();
}

template <typename Part>
std::string list_of(const std::vector<Part>& parts) {
  std::vector<std::string> items;
  items.reserve(parts.size());
  for (const Part& part : parts) {
    items.push_back(json_of(part));
  }
  return app::json_list(items);
}

}  // namespace

std::string json_of(const app::Menu& menu) {
  return JsonObject()
      .text("id", menu.id)
      .text("style", style_names[static_cast<std::size_t>(menu.style)])
      .text("title", menu.title)
      .raw("passages", list_of(menu.passages))
      .raw("controls", list_of(menu.controls))
      .text("subtitle", menu.subtitle)
      .raw("picture", json_of(menu.picture))
      .raw("grid", json_of(menu.grid))
      .number("focus", menu.focus)
      .number("openings", menu.openings)
      .number("focusMoves", menu.focus_moves)
      .json();
}

}  // namespace rockfall::web
