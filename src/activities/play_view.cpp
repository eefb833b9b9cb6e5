// What a run shows round and over its cave.
#include <utility>

#include "activities/common/elements.hpp"
#include "activities/play.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"
#include "generator/generator.hpp"

namespace rockfall::app {
namespace {

using art::Button;

// Help is nearest the thumb on a phone, and pause is in the corner elsewhere.
std::vector<Button> buttons_for(bool touch, play::Handling handling) {
  using enum Button;
  if (handling.snaps) {
    return touch ? std::vector{rewind, snap, fast, pause, hint}
                 : std::vector{pause, hint, rewind, fast, snap};
  }
  return touch ? std::vector{rewind, hint, pause} : std::vector{pause, hint, rewind};
}

const char* badge_of(const play::Run& run) {
  if (run.assisted()) {
    return "Assisted";
  }
  return run.terms().practice ? "Practice" : "";
}

}  // namespace

void Play::draw(art::Canvas& canvas, const Menu* menu) {
  PanelModel model = panel_model();
  model.prompt = prompt();
  // A menu hides the banner, but the cave stays where it was.
  model.prompt_hidden = menu != nullptr;
  model.ghost = ghost();
  context_.presentation.budget(model, running(), menu != nullptr);
  model.paints_ahead = model.paints_ahead && !result_;
  if (result_) {
    model.route = result_->route;
  }
  if (steering_.has_fresh_press() && running() && game().handling().step > step_length) {
    model.intent = steering_.fresh_presses().front();
  }
  context_.presentation.panel.draw(canvas, std::move(model), context_.preferences);
}

Prompt Play::prompt() const {
  constexpr std::size_t most_actions = 3;
  if (auto from_help = assistance_->prompt()) {
    return std::move(*from_help);
  }
  Prompt usual;
  if (result_) {
    usual = win_prompt(*result_);
  } else if (ended()) {
    usual = failure_prompt(run_);
  } else if (waiting_) {
    usual = waiting_prompt(run_, context_.preferences.steers_by_arrows());
    introduce(usual.banner);
    usual.makes_room = usual.makes_room || overview_;
  }
  course_->reword(usual, run_, context_.preferences);
  if (run_.attempt().outcome() == Outcome::won && usual.actions.size() < most_actions) {
    usual.offer("Replay", input::Action::show_me);
  }
  return usual;
}

void Play::introduce(art::Banner& banner) const {
  // A longer story is cut short here, and is whole in the pause menu.
  constexpr std::size_t longest_story = 240;
  constexpr int most_lines = 4;
  if (run_.under_way()) {
    return;
  }
  if (const std::optional<Challenge> challenge = course_->challenge(run_)) {
    banner.goals = goals_to_meet(*challenge);
  }
  if (const std::string whole = story(); !whole.empty()) {
    std::string_view shown = format::whole_characters(whole, longest_story);
    for (auto breaks = std::ranges::count(shown, '\n'); breaks >= most_lines; --breaks) {
      shown = shown.substr(0, shown.rfind('\n'));
    }
    banner.text =
        std::string(shown) + (shown.size() < whole.size() ? "... (more under Pause)" : "");
  }
  if (!new_elements_.empty()) {
    for (ElementNote& note : elements_in(game(), context_.preferences)) {
      if (std::ranges::count(new_elements_, note.word) > 0) {
        banner.notes.push_back({note.tile, std::move(note.sentence)});
      }
    }
  }
}

PanelModel Play::panel_model() const {
  const HelpView help = assistance_->view();
  PanelModel model{.hud = {.status = game().status(),
                           .score = run_.score(),
                           .lives = run_.lives(),
                           .cave_label = run_.attempt().cave().name(),
                           .badge = badge_of(run_),
                           .score_and_clock = course_->is_timed(),
                           .pad_held = touch_.pad_direction(),
                           .pad_centre_held = touch_.pad_centre_held()},
                   .buttons = buttons_for(context_.preferences.uses_touch(), game().handling()),
                   .overview = overview_,
                   .trail = {.wait = help.waiting},
                   .rewinding = help.rewinding};
  if (run_.terms().undoes) {
    model.hud.moves = static_cast<int>(run_.attempt().walks().size());
    model.hud.par = generator::par_of(run_.proof());
    model.undoes = true;
  }
  for (const play::HintedMove& move : help.moves) {
    model.trail.moves.push_back({move.direction, !move.walks});
  }
  const bool move_is_due = !help.moves.empty() && !help.waiting;
  if (move_is_due) {
    model.hud.pad_hinted = help.moves.front().direction;
  }
  model.hud.button(Button::snap).lit =
      steering_.snapping() || (move_is_due && help.moves.front().snap);
  model.hud.button(Button::fast).lit = hurried_by_ && !ended();
  model.hud.button(Button::hint) = {.lit = help.thinking || !help.moves.empty(),
                                    .usable = assistance_->offers(input::Action::hint)};
  model.hud.button(Button::rewind) = {.lit = help.rewinding,
                                      .usable = assistance_->offers(input::Action::rewind)};
  return model;
}

void Play::demonstrate_if_ready() {
  if (std::optional<Moves> win = assistance_->take_win_to_show()) {
    PanelModel panel = panel_model();
    panel.hud.badge = "Show me";
    context_.requests.add(WatchMoves{
        {run_.attempt().cave(), std::move(*win), run_.number()}, true, std::move(panel)});
  }
}

}  // namespace rockfall::app
