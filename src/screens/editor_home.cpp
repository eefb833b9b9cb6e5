// The ways into the editor: a blank cave, a generated one, a file, or a kept draft.
#include <utility>

#include "cave/limits.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

using editor::Draft;
using editor::Ruleset;

ScreenPointer drafts(ScreenContext& context) {
  return screen_of({"editor-drafts"}, [&context](MenuBuilder& menu) {
    const std::vector<KeptDraft> all = context.storage.drafts.list();
    menu.title("Your drafts", MenuStyle::gallery);
    const int count = static_cast<int>(all.size());
    for (const int at : menu.scroll_through(context.thumbnails.grid(0, count), count)) {
      const KeptDraft& kept = all[at];
      const std::string size = kept.caves == 1 ? "One cave" : std::to_string(kept.caves) + " caves";
      if (menu.tile(kept.document, kept.title, {.note = size + (at == 0 ? ", the latest" : "")})) {
        context.requests.add(kept);
      }
    }
    back_button(menu, context.requests);
  });
}

ScreenPointer generated(ScreenContext& context) {
  return screen_of({"editor-generated"}, [&context, mode = 0, cave = 1](MenuBuilder& menu) mutable {
    std::vector<std::string> modes;
    modes.reserve(all_modes.size());
    for (const Mode each : all_modes) {
      modes.emplace_back(title_of(each));
    }
    menu.title("Generated cave");
    menu.say("Start from any cave of the game. Later ones are harder.");
    menu.list("mode", "Mode", mode, std::move(modes));
    menu.number("number", "Cave", cave,
                {.minimum = 1, .maximum = limits::cave_number, .typed = true});
    if (menu.action("edit", "Edit it", {.primary = true})) {
      context.requests.add(EditDraft{Draft::of(context.supply.take({all_modes[mode], cave}).cave)});
    }
    back_button(menu, context.requests);
  });
}

}  // namespace

ScreenPointer editor_home(ScreenContext& context) {
  return screen_of({"editor-home"}, [&context](MenuBuilder& menu) {
    const auto offer_blank = [&](Ruleset ruleset, const char* id, const char* label,
                                 const char* note) {
      if (menu.button(id, label, {.note = note})) {
        context.requests.add(EditDraft{Draft::blank(ruleset)});
      }
    };
    menu.title("Editor");
    menu.say("Draw a cave, and see at once whether it can be won.");
    if (context.storage.drafts.any()) {
      open_button(menu, context, drafts, "drafts", "Your drafts", {.primary = true});
    }
    offer_blank(Ruleset::rockfall, "rockfall", "New Rockfall cave", "Checked as you draw");
    offer_blank(Ruleset::dash, "dash", "New Dash cave", "Checked as you draw");
    offer_blank(Ruleset::classic, "classic", "New classic cave",
                "Every element, checked as you draw");
    open_button(menu, context, generated, "generated", "Start from a generated cave",
                {.compact = true});
    if (menu.button("open", "Open a file", {.compact = true})) {
      ask_for_file(context);
    }
    open_button(menu, context, enter_code, "code", "Open a code", {.compact = true});
    back_button(menu, context.requests);
  });
}

std::optional<Error> edit_file(Requests& requests, std::string_view bytes, Place place) {
  Result<Draft> draft = Draft::open(bytes, place.cave - 1);
  if (!draft) {
    return draft.error();
  }
  draft->set_level(place.level);
  requests.add(EditDraft{std::move(*draft)});
  return std::nullopt;
}

}  // namespace rockfall::app::screens
