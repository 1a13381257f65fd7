export { type PythonOptions, toPython } from "./python.js";
export { toSql } from "./sql.js";
export { toXGBoost } from "./xgboost.js";
