#include "storage/owed_marks.hpp"

#include "storage/marks.hpp"

namespace rockfall::app {

bool award_owed_marks(SaveKeeper& saves, play::CaveSupply& supply, solver::Nodes slice) {
  const std::optional<CaveId> id = cave_owed_marks(saves.save());
  if (id && supply.prepare(*id, slice)) {
    format::Save save = saves.save();
    award_for_best(save, *id, generator::goals_of_proof(id->mode, supply.take(*id).proof));
    saves.keep(save);
  }
  return id.has_value();
}

}  // namespace rockfall::app
