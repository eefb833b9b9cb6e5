// The set that came in a link.
#include <algorithm>
#include <utility>

#include "format/text.hpp"
#include "screens/result_parts.hpp"

namespace rockfall::app::screens {
namespace {

class ReceivedSet final : public Screen {
 public:
  ReceivedSet(ScreenContext& context, SetPointer set)
      : Screen({.name = received_set_name, .works = true}),
        context_(context),
        set_(std::move(set)) {}

  void build(MenuBuilder& menu) override {
    Requests& requests = context_.requests;
    const CaveSet& set = *set_;
    const format::SetInfo& info = set.info();
    menu.title(info.name, MenuStyle::gallery);
    menu.subtitle(format::counted(set.size(), "cave") +
                  (info.author.empty() ? "" : " by " + info.author) +
                  ". Playing adds the set to your library.");
    if (const std::string& words = info.story.empty() ? info.description : info.story;
        !words.empty()) {
      menu.say(opening_of(words));
    }
    for (const int at :
         menu.scroll_through(context_.thumbnails.grid(usual_cave_shape, set.size()), set.size())) {
      offer_cave(menu, {at + 1, 1});
    }
    to_paint_ = menu.nearest_places();
    if (menu.way_out("back", "Not now")) {
      requests.close();
    }
    if (menu.action("edit", "Edit")) {
      edit_cave(requests, set.text());
    }
    const Place first = set.first_to_win(context_.storage.library.progress(set.id()));
    if (set.plays(first.cave) && menu.action("play", "Play", {.primary = true})) {
      join_library();
      requests.start(context_.courses.of_set(set_, first));
    }
  }

  bool work() override {
    return std::ranges::any_of(
        to_paint_, [&](int at) { return paint_cave_of(context_.thumbnails, *set_, {at + 1, 1}); });
  }

 private:
  // A set that is there already keeps the path of its file.
  void join_library() {
    Library& library = context_.storage.library;
    const SetCard* card = library.shelf().card(set_->id());
    library.add({set_, card != nullptr ? card->file : ""});
  }

  void offer_cave(MenuBuilder& menu, Place place) {
    const CaveSet& set = *set_;
    const bool plays = set.plays(place.cave);
    if (menu.tile("cave-" + std::to_string(place.cave), name_in(set, place.cave),
                  {.note = plays ? "" : "Cannot be played",
                   .picture = picture_in(context_.thumbnails, set, place),
                   .dimmed = !plays})) {
      join_library();
      go_to_set(context_, set_, place);
      context_.requests.open(set_cave(context_, set_, place));
    }
  }

  ScreenContext& context_;
  SetPointer set_;
  std::vector<int> to_paint_;  // Places in the list.
};

}  // namespace

ScreenPointer received_set(ScreenContext& context, SetPointer set) {
  return std::make_unique<ReceivedSet>(context, std::move(set));
}

}  // namespace rockfall::app::screens
