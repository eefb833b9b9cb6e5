// The cave that is being played: its story, the key to its things, and what can be done with it.
#include "activities/common/elements.hpp"
#include "activities/play.hpp"
#include "art/cave/picture.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

std::vector<Passage> key_to(const Play& play, const Preferences& preferences) {
  constexpr float cell = 44;  // In units.
  const play::Game start = play.run().attempt().game_at(0);
  std::vector<Passage> passages;
  if (!play.story().empty()) {
    passages.push_back({.text = play.story()});
  }
  View view = start.view();
  view.tiles = Grid<Tile>({1, 1});
  for (ElementNote& note : elements_in(start, preferences)) {
    view.tiles[Point{}] = note.tile;
    passages.push_back({std::string(note.name), std::move(note.sentence),
                        std::make_shared<art::Image>(art::picture_of(
                            view, static_cast<int>(cell * preferences.unit()), play.run().number(),
                            preferences.settings().high_contrast))});
  }
  return passages;
}

// Each leaves the run for the list that its cave is in.
void offer_other_caves(MenuBuilder& menu, ScreenContext& context, const CourseReport& report) {
  const auto* in_mode = std::get_if<ModeReport>(&report);
  const auto* in_set = std::get_if<SetReport>(&report);
  if (std::holds_alternative<CampaignReport>(report) && menu.action("map", "Map")) {
    go_to(context.requests, campaign_map(context));
  } else if (std::holds_alternative<DailyReport>(report) && menu.action("calendar", "Calendar")) {
    go_to(context.requests, calendar(context));
  } else if ((in_mode != nullptr || std::holds_alternative<PuzzleReport>(report)) &&
             menu.action("caves", "Other caves")) {
    go_to(context.requests,
          mode_caves(context, in_mode != nullptr ? in_mode->cave.mode : Mode::puzzle));
  } else if (in_set != nullptr && in_set->set && menu.action("set", "Other caves")) {
    go_to_set(context, in_set->set, in_set->place);
  }
}

}  // namespace

ScreenPointer this_cave(ScreenContext& context, Play& play) {
  const ScreenFacts facts{.name = "key"};
  return screen_of(
      facts, [&context, &play, key = key_to(play, context.preferences)](MenuBuilder& menu) {
        Requests& requests = context.requests;
        const AnyCave& cave = play.run().attempt().cave();
        const CourseReport report = play.course().report(play.run());
        menu.title(cave.name().empty() ? "This cave" : cave.name(), MenuStyle::page);
        if (const std::optional<Challenge> challenge = play.settled_challenge()) {
          menu.subtitle(goals_in_words(*challenge));
        }
        for (const Passage& passage : key) {
          menu.say(passage.text, passage.heading, passage.picture);
        }
        back_button(menu, requests);
        offer_other_caves(menu, context, report);
        if (const auto* in_campaign = std::get_if<CampaignReport>(&report);
            in_campaign != nullptr &&
            menu.action("race", in_campaign->racing ? "Stop racing" : "Race the time goal")) {
          requests.add(Navigation::close_all_screens);
          play.race_goal(!in_campaign->racing);
        }
        if (play.course().is_test_play()) {
          return;
        }
        if (menu.action("replays", "Replays")) {
          requests.open(replays(context, play::identity_of(cave)));
        }
        if (menu.action("edit", "Edit")) {
          edit_cave(requests, play::write_cave_of(play.recording()), {.level = cave.level()});
        }
      });
}

}  // namespace rockfall::app::screens
