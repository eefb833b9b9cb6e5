#include "activities/common/cave_panel.hpp"

#include <algorithm>
#include <utility>

#include "activities/common/button_facts.hpp"

namespace rockfall::app {

void CavePanel::advance(Duration elapsed) {
  hud_.advance(elapsed);
  scene_.advance(elapsed);
}

void CavePanel::draw(art::Canvas& canvas, PanelModel model, const Preferences& preferences) {
  const art::Appearance appearance = preferences.appearance();
  art::LayoutOptions options{.screen = canvas.frame().size,
                             .pixel_ratio = appearance.pixel_ratio,
                             .touch = preferences.uses_touch(),
                             .left_handed = preferences.settings().left_handed,
                             .buttons = std::move(model.buttons),
                             .replay = model.hud.replay_bar.has_value()};
  model.hud.banner = std::move(model.prompt.banner);
  model.hud.button(art::Button::overview).lit = model.overview;
  if (!preferences.uses_touch()) {
    const input::Legend& legend = preferences.legend();
    const auto cap = [&](input::Action action) {
      return action == input::Action::rewind && model.undoes ? legend.undo_cap()
                                                             : legend.cap(action);
    };
    for (const input::Action action : model.prompt.actions) {
      model.hud.banner.keys.emplace_back(cap(action));
    }
    for (const ButtonFacts& facts : button_facts) {
      model.hud.button(facts.button).key = cap(facts.action);
    }
  }

  layout_ = art::lay_out(options);
  hud_.begin(canvas, layout_, appearance);
  const bool makes_room = model.prompt.makes_room;
  scene_.draw(canvas, {.area = layout_.cave,
                       .stage = makes_room ? hud_.make_room(layout_, model.hud.banner,
                                                            scene_.view().tiles.size())
                                           : art::Rect{},
                       .appearance = appearance,
                       .fit = model.overview || makes_room ? art::Fit::whole : art::Fit::follow,
                       .trail = std::move(model.trail),
                       .route = std::move(model.route),
                       .rewinding = model.rewinding,
                       .ghost = model.ghost,
                       .intent = model.intent,
                       .budget = model.budget,
                       .paints_ahead = model.paints_ahead});
  if (!scene_.fits_whole_cave()) {
    options.buttons.push_back(art::Button::overview);
    layout_ = art::lay_out(options);
  }
  if (model.prompt_hidden) {
    model.hud.banner = {};
  }
  hud_.draw(layout_, model.hud, appearance,
            {scene_.cave_on_screen(), scene_.miner_on_screen(), scene_.cell_size(),
             scene_.fits_whole_cave() ? nullptr : &scene_.view(), scene_.cells_in_view()});
}

std::optional<input::Action> CavePanel::action_at(Vec at, const Prompt& prompt) const {
  if (const auto position = hud_.action_at(at);
      position && *position < std::ssize(prompt.actions)) {
    return prompt.actions[*position];
  }
  for (const art::PlacedButton& placed : layout_.buttons) {
    if (placed.box.contains(at)) {
      return facts_of(placed.button).action;
    }
  }
  return std::nullopt;
}

bool CavePanel::near_action(Vec at) const {
  constexpr float near_miss = 16;
  return action_boxes().size() > 1 && std::ranges::any_of(action_boxes(), [&](Box box) {
           return box.grown(near_miss * layout_.unit).contains(at);
         });
}

}  // namespace rockfall::app
