#include <emscripten/bind.h>

#include <memory>

#include "table/table.hpp"

namespace featureboost {

EMSCRIPTEN_BINDINGS(table) {
  emscripten::class_<Table>("Table").smart_ptr<std::shared_ptr<Table>>("SharedTable");
}

}  // namespace featureboost
