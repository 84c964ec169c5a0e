//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-T7JPCEHI.js";import"./chunk-UQLCALPD.js";import"./chunk-NYD4FGUJ.js";export{b as askForNewCode,c as offerCode,a as proof};
//# sourceMappingURL=recovery-GHWRMI5E.js.map
