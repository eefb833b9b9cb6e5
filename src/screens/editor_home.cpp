// The ways into the editor: a blank cave, a generated one, a file, or a kept draft.
#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/text.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

using editor::Draft;
using editor::Ruleset;

class DraftList final : public Screen {
 public:
  explicit DraftList(ScreenContext& context)
      : Screen({.name = "editor-drafts", .works = true}), context_(context) {}

  void build(MenuBuilder& menu) override {
    menu.title("Your drafts", MenuStyle::gallery);
    const int count = static_cast<int>(all_.size());
    TileGrid grid = context_.thumbnails.grid(usual_cave_shape, count);
    grid.note_lines = 2;
    for (const int at : menu.scroll_through(grid, count)) {
      const KeptDraft& kept = all_[at];
      if (menu.tile(kept.document, kept.title,
                    {.note = note_on(kept, at == 0 && count > 1), .picture = pictures_[at]})) {
        context_.requests.add(kept);
      }
    }
    near_ = menu.nearest_places();
    back_button(menu, context_.requests);
  }

  // A draft's picture is of the cave that was in view.
  bool work() override {
    const auto wanted = std::ranges::find_if(near_, [&](int at) { return !pictures_[at]; });
    if (wanted == near_.end()) {
      return false;
    }
    Drafts& drafts = context_.storage.drafts;
    const Result<Draft> draft = draft_in(drafts.find(all_[*wanted].document).value_or(KeptDraft{}));
    const Result<AnyCave> cave = draft ? draft->cave(draft->current()) : draft.error();
    pictures_[*wanted] = cave ? context_.thumbnails.picture_of(*cave, draft->current() + 1)
                              : context_.thumbnails.sign(art::Symbol::overview);
    return true;
  }

 private:
  static std::string note_on(const KeptDraft& kept, bool is_latest) {
    std::string note = kept.caves == 1 ? "One cave" : format::counted(kept.caves, "cave");
    note += is_latest ? ", the latest" : "";
    if (kept.day) {
      const std::string year = name_of_day(*kept.day).substr(0, 4);
      note += "\n" + title_of_day(*kept.day) + " " + year;
    }
    return note;
  }

  ScreenContext& context_;
  std::vector<KeptDraft> all_ = context_.storage.drafts.list();
  std::vector<Picture> pictures_{all_.size()};
  std::vector<int> near_;  // The places in the list that are in view or near it.
};

ScreenPointer drafts(ScreenContext& context) {
  return std::make_unique<DraftList>(context);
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
