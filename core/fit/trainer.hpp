// Trains models on one table, and keeps whatever does not depend on the boosts for the next call:
// the split, the bins or the design matrix, and the baseline. It keeps the last boosted model too,
// for questions about it.

#pragma once

#include <array>
#include <memory>

#include "base/pair.hpp"
#include "base/work.hpp"
#include "linear/linear.hpp"
#include "model/trained.hpp"
#include "options/options.hpp"
#include "trees/bins.hpp"

namespace featureboost {

// One choice of rows, labels and features. Each later part is set only once it is complete, so work
// that is cancelled or interleaved never leaves half of one.
struct Prepared {
  struct Key {
    DataOptions data;
    Encoding encoding;
    double holdout;
    double seed;

    bool operator==(const Key&) const = default;
  };

  // What decides a model, beyond the key.
  struct Recipe {
    ModelKind model;
    Tuning tuning;
    Monotone monotone;
    std::vector<Boost> boosts;

    bool operator==(const Recipe&) const = default;
  };

  struct Kept {
    Recipe recipe{};
    std::shared_ptr<const Trained> trained;
  };

  Key key;
  Problem problem;
  Sample holdout;
  std::shared_ptr<Bins> bins;
  std::shared_ptr<Design> design;
  Pair<Kept> kept;
};

// One call's state.
struct Request {
  Options options;
  std::shared_ptr<Prepared> prepared;
  std::vector<Boost> boosts;
  std::shared_ptr<const Trained> baseline;
  std::shared_ptr<const Trained> boosted;
};

class Trainer {
 public:
  explicit Trainer(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

  // Queues the checking of the options and sets the request's first three members. With `splits`,
  // rows are held out. The work keeps the request alive.
  void prepare(Work& work, const Value& given, Purpose purpose, bool splits,
               const std::shared_ptr<Request>& request);

 private:
  std::shared_ptr<const Table> table_;
  RawTarget raw_;  // The last that was read, and under which roles.
  Roles raw_roles_;
  std::array<std::shared_ptr<Prepared>, 2> last_;  // On all rows, and on a split.
};

// Each of these queues the training of one of a prepared request's models.
void train_baseline(Work& work, Request& request);
void train_boosted(Work& work, Request& request);

// Queues the baseline if it is wanted, then the boosted model, sharing progress between them.
void train_both(Work& work, Request& request, bool wants_baseline = true);

}  // namespace featureboost
