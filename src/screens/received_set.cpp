// The set that came in a link.
#include <algorithm>
#include <utility>

#include "format/text.hpp"
#include "screens/result_parts.hpp"

namespace rockfall::app::screens {
namespace {

class ReceivedSet final : public Screen {
 public:
  ReceivedSet(ScreenContext& context, SetFile file)
      : Screen({.name = received_set_name, .works = true}),
        context_(context),
        file_(std::move(file)) {}

  void build(MenuBuilder& menu) override {
    Requests& requests = context_.requests;
    const CaveSet& set = *file_.set;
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
      if (const auto error = edit_file(requests, set.text())) {
        requests.tell("That cannot be edited", error->message);
      }
    }
    const Place first = set.first_to_win(context_.storage.library.progress(set.id()));
    if (set.plays(first.cave) && menu.action("play", "Play", {.primary = true})) {
      context_.storage.library.add(file_);
      requests.start(context_.courses.of_set(file_.set, first));
    }
  }

  bool work() override {
    return std::ranges::any_of(to_paint_, [&](int at) {
      return paint_cave_of(context_.thumbnails, *file_.set, {at + 1, 1});
    });
  }

 private:
  void offer_cave(MenuBuilder& menu, Place place) {
    const CaveSet& set = *file_.set;
    const bool plays = set.plays(place.cave);
    if (menu.tile("cave-" + std::to_string(place.cave), name_in(set, place.cave),
                  {.note = plays ? "" : "Cannot be played",
                   .picture = picture_in(context_.thumbnails, set, place),
                   .dimmed = !plays})) {
      context_.storage.library.add(file_);
      go_to_set(context_, file_.set, place);
      context_.requests.open(set_cave(context_, file_.set, place));
    }
  }

  ScreenContext& context_;
  SetFile file_;
  std::vector<int> to_paint_;  // Places in the list.
};

}  // namespace

ScreenPointer received_set(ScreenContext& context, SetFile file) {
  return std::make_unique<ReceivedSet>(context, std::move(file));
}

}  // namespace rockfall::app::screens
