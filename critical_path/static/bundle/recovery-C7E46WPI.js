//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-SIW76YNX.js";import"./chunk-6NTRQ6O5.js";import"./chunk-OTQSEMDP.js";export{b as askForNewCode,c as offerCode,a as proof};
//# sourceMappingURL=recovery-C7E46WPI.js.map
