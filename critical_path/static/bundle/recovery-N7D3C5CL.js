//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-NUIZGJGH.js";import"./chunk-2YY5DKRR.js";import"./chunk-UGXPFRXF.js";export{b as askForNewCode,c as offerCode,a as proof};
//# sourceMappingURL=recovery-N7D3C5CL.js.map
