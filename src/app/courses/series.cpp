#include "app/courses/series.hpp"

#include <utility>

#include "app/session.hpp"
#include "app/slices.hpp"
#include "cave/limits.hpp"

namespace rockfall::app {

CaveNumber number_after(const play::Run& run) {
  return run.number() == limits::cave_number ? 1 : run.number() + 1;
}

play::NumberedCave dealt_cave(Session& session, CaveId id) {
  generator::Dealt dealt = session.supply().take(id);
  return {std::move(dealt.cave), std::move(dealt.proof), id.number};
}

bool deal_ahead(Session& session, CaveId id) {
  return !session.supply().prepare(id, spare_slice);
}

bool is_practice(Session& session, CaveId id) {
  return id.number > session.saves().save().record(id.mode).reached;
}

}  // namespace rockfall::app
