//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-AWT6WDML.js";import"./chunk-RAJEHNYE.js";import"./chunk-3Z6X4AU3.js";import"./chunk-T3T3AAKI.js";d();export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-BFX5M3LV.js.map
