//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-IHAQWBVD.js";import"./chunk-AMPZOB6Q.js";import"./chunk-7ZM7NJHE.js";export{b as askForNewCode,c as offerCode,a as proof};
//# sourceMappingURL=recovery-MW35UBOY.js.map
