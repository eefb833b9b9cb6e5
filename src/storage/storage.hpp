// All that is kept for the player, each part in the host's storage.
#pragma once

#include "storage/campaign.hpp"
#include "storage/drafts.hpp"
#include "storage/library.hpp"
#include "storage/replay_store.hpp"
#include "storage/safekeeping.hpp"
#include "storage/save_keeper.hpp"
#include "storage/set_importer.hpp"

namespace rockfall::app {

struct Storage {
  explicit Storage(Platform& platform)
      : saves(platform),
        library(platform, documents),
        importer(platform, library),
        drafts(platform, documents),
        safekeeping(platform, saves, drafts, library) {}

  SaveKeeper saves;
  Documents& documents = saves.documents();
  Library library;
  SetImporter importer;
  ReplayStore replays{documents};
  Drafts drafts;
  Safekeeping safekeeping;
  Campaign campaign;  // Its marks are in the save.
};

}  // namespace rockfall::app
