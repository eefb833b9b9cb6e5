#include "app/editing/trial.hpp"

#include <utility>

#include "app/courses/viewer.hpp"
#include "app/editing/editing.hpp"
#include "app/editing/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app {
namespace {

// The author waits for these searches.
constexpr solver::Nodes slice = 2'000;
constexpr int slices_for_cave = 20;
constexpr int slices_for_file = 100;

// Returns the slices that it spent.
int settle(editor::Judge& judge, const editor::Draft& draft) {
  judge.consider(draft);
  int spent = 1;
  while (!judge.work(slice) && spent < slices_for_cave) {
    ++spent;
  }
  return spent;
}

CaveNumber number_in_editor(Session& session) {
  return session.editing()->draft().current() + 1;
}

std::optional<AnyCave> playable_cave(Session& session) {
  const editor::Draft& draft = session.editing()->draft();
  Result<AnyCave> cave = draft.cave(draft.current());
  if (!cave) {
    session.tell("This cave cannot be played", cave.error().message);
    return std::nullopt;
  }
  return std::move(*cave);
}

// Has no lives, and records nothing but a win, as the author's evidence.
class Trial : public Course {
 public:
  Trial(Session& session, play::Stage stage) : session_(session), stage_(std::move(stage)) {}

  [[nodiscard]] std::string name() const override { return "test"; }
  [[nodiscard]] bool is_trial() const override { return true; }
  play::Run begin() override {
    return play::Run(stage_, {.lives = std::nullopt, .practice = true, .help_is_free = true});
  }
  std::optional<play::Stage> stage_after(const play::Run& /*run*/) override { return {}; }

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
    menu.say("Your win is kept with it, as evidence.");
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
      prompt.banner.actions.front() = "Back to the editor";
      prompt.actions.front() = input::Action::pause;
    } else if (run.attempt().moves().empty() && !prompt.banner.title.empty()) {
      prompt.banner.text = "Move to start. Pause goes back to the editor.";
    }
  }

 private:
  Session& session_;
  play::Stage stage_;
  Moves win_;
};

}  // namespace

const editor::Finding& settled_finding(Session& session) {
  Editing& editing = *session.editing();
  settle(editing.judge(), editing.draft());
  return editing.judge().finding();
}

void test_play(Session& session) {
  keep_draft(session);
  if (auto cave = playable_cave(session)) {
    play::Stage stage{.cave = std::move(*cave), .number = number_in_editor(session)};
    const editor::Finding& finding = session.editing()->judge().finding();
    if (finding.verdict == editor::Verdict::proven && finding.cave == stage.cave) {
      stage.proof = finding.moves;
    }
    session.start(std::make_unique<Trial>(session, std::move(stage)));
  }
}

void show_proof(Session& session) {
  const editor::Finding& finding = settled_finding(session);
  if (finding.moves.empty()) {
    session.tell("No win is known yet", finding.reason);
    return;
  }
  Showing showing{{.cave = finding.cave, .number = number_in_editor(session)},
                  finding.moves,
                  [](Session& later) { later.return_to_editor(); }};
  session.start(std::make_unique<Viewer>(session, std::move(showing)));
}

std::string text_with_proofs(Session& session) {
  editor::Draft copy = session.editing()->draft();
  const auto keep_proof = [&](const editor::Finding& finding) {
    if (!finding.moves.empty() && copy.evidence().state != editor::Evidence::State::current) {
      copy.keep_win(finding.cave, finding.moves);
    }
  };
  keep_proof(settled_finding(session));
  const int present = copy.current();
  for (int cave = 0, spent = 0; cave < copy.cave_count() && spent < slices_for_file; ++cave) {
    copy.select(cave);
    ++spent;
    if (cave != present && copy.ruleset() != editor::Ruleset::classic) {
      editor::Judge judge;
      spent += settle(judge, copy);
      keep_proof(judge.finding());
    }
  }
  return copy.text();
}

void share_draft(Session& session) {
  if (auto cave = playable_cave(session)) {
    const editor::Finding& finding = settled_finding(session);
    share(session,
          {finding.moves.empty() ? *cave : finding.cave, finding.moves, number_in_editor(session)});
  }
}

}  // namespace rockfall::app
