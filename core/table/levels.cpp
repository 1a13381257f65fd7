#include "table/levels.hpp"

#include <map>

namespace featureboost {

Column level_column(std::string name, std::vector<std::string> spellings,
                    std::vector<std::int32_t> codes) {
  if (spellings.size() > 20 && spellings.size() * 2 > codes.size()) {
    return {std::move(name), ColumnType::text, std::move(spellings), codes};
  }
  std::map<std::string, std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < spellings.size(); ++i)
    groups[spelling_key(spellings[i])].push_back(i);
  std::vector<std::string> levels;
  std::vector<std::int32_t> level_of(spellings.size());
  for (const auto& [key, members] : groups) {
    for (const std::size_t i : members) level_of[i] = levels.size();
    levels.push_back(spellings[members[0]]);
  }
  for (std::int32_t& code : codes) code = code < 0 ? code : level_of[code];
  return {std::move(name), ColumnType::category, std::move(levels), codes};
}

}  // namespace featureboost
