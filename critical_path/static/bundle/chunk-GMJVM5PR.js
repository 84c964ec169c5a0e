//# allFunctionsCalledOnLoad
import{h as r,i as e}from"./chunk-DSCFNJVI.js";import{a as o,b as i}from"./chunk-S7T7ZRAD.js";r(o);function u(){return i(),e()}export{u as a};
//# sourceMappingURL=chunk-GMJVM5PR.js.map
