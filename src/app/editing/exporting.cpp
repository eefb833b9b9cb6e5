#include "app/editing/exporting.hpp"

#include "app/editing/editing.hpp"
#include "app/links/links.hpp"
#include "app/session.hpp"

namespace rockfall::app {
namespace {

// The author waits for these searches.
constexpr solver::Nodes nodes_for_file = 200'000;
constexpr solver::Nodes cost_of_reading_cave = 2'000;

void keep_solvers_win(editor::Draft& draft, const editor::Finding& finding) {
  if (finding.verdict == editor::Verdict::proven || finding.verdict == editor::Verdict::fast) {
    draft.keep_proof(finding.moves);
  }
}

}  // namespace

std::string text_with_proofs(Session& session) {
  editor::Draft copy = session.editing()->draft();
  keep_solvers_win(copy, session.editing()->settled_finding());
  const int present = copy.current();
  solver::Nodes spent = 0;
  for (int cave = 0; cave < copy.cave_count() && spent < nodes_for_file; ++cave) {
    copy.select(cave);
    spent += cost_of_reading_cave;
    if (cave != present && copy.ruleset() != editor::Ruleset::classic) {
      editor::Judge judge;
      judge.consider(copy);
      spent += judge.hurry();
      keep_solvers_win(copy, judge.finding());
    }
  }
  return copy.text();
}

void share_draft(Session& session) {
  Editing& editing = *session.editing();
  if (const auto cave = editing.playable_cave()) {
    const editor::Finding& finding = editing.settled_finding();
    share(session,
          {finding.moves.empty() ? *cave : finding.cave, finding.moves, editing.cave_number()});
  }
}

}  // namespace rockfall::app
