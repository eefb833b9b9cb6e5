#include "app/editing/test_play.hpp"

#include <utility>

#include "app/courses/viewer.hpp"
#include "app/editing/editing.hpp"
#include "app/editing/opening.hpp"
#include "app/session.hpp"

namespace rockfall::app {
namespace {

// Has no lives, and records nothing but a win, which is kept with the cave.
class TestPlay : public Course {
 public:
  TestPlay(Session& session, play::NumberedCave numbered)
      : session_(session), numbered_(std::move(numbered)) {}

  [[nodiscard]] std::string name() const override { return "test"; }
  [[nodiscard]] bool is_test_play() const override { return true; }
  play::Run begin() override {
    return play::Run(numbered_, {.lives = std::nullopt, .practice = true, .help_is_free = true});
  }
  std::optional<play::NumberedCave> cave_after(const play::Run& /*run*/) override { return {}; }

  void record(const play::Run& run) override {
    const play::Attempt& attempt = run.attempt();
    if (attempt.outcome() == Outcome::won && attempt.moves() != win_ &&
        session_.editing() != nullptr) {
      win_ = attempt.moves();
      session_.editing()->draft().keep_win(attempt.cave(), win_);
      keep_draft(session_);
    }
  }

  void sum_up(MenuBuilder& menu, const play::Run& /*run*/) override {
    menu.title("Your cave can be won");
    menu.say("Your win is kept with it, as a replay.");
    // Either of these destroys this course.
    Session& session = session_;
    if (menu.button("leave", "Back to the editor", {.primary = true})) {
      session.return_to_editor();
    } else if (menu.button("again", "Play again")) {
      test_play(session);
    }
  }

  void reword(Prompt& prompt, const play::Run& run) const override {
    if (run.attempt().outcome() == Outcome::won) {
      prompt.withdraw(input::Action::start);
      prompt.offer("Back to the editor", input::Action::pause);
      prompt.lead_with(input::Action::pause);
    } else if (run.attempt().moves().empty() && !prompt.banner.title.empty()) {
      prompt.banner.text = "Move to start. Pause goes back to the editor.";
    }
  }

 private:
  Session& session_;
  play::NumberedCave numbered_;
  Moves win_;
};

}  // namespace

void test_play(Session& session) {
  keep_draft(session);
  Editing& editing = *session.editing();
  if (auto cave = editing.playable_cave()) {
    play::NumberedCave numbered{.cave = std::move(*cave), .number = editing.cave_number()};
    const editor::Finding& finding = editing.judge().finding();
    if (finding.verdict == editor::Verdict::proven && finding.cave == numbered.cave) {
      numbered.proof = finding.moves;
    }
    session.start(std::make_unique<TestPlay>(session, std::move(numbered)));
  }
}

void show_proof(Session& session) {
  Editing& editing = *session.editing();
  const editor::Finding& finding = editing.settled_finding();
  if (finding.moves.empty()) {
    session.tell("No win is known yet", finding.reason);
    return;
  }
  Showing showing{{finding.cave, finding.moves, editing.cave_number()},
                  [](Session& later) { later.return_to_editor(); }};
  session.start(std::make_unique<Viewer>(session, std::move(showing)));
}

}  // namespace rockfall::app
