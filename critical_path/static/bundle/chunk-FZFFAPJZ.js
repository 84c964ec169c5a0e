//# allFunctionsCalledOnLoad
import{h as r,i as e}from"./chunk-4S6SUB3N.js";import{a as o,b as i}from"./chunk-OCKYXSMN.js";r(o);function u(){return i(),e()}export{u as a};
//# sourceMappingURL=chunk-FZFFAPJZ.js.map
