//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-E3B25LA4.js";import"./chunk-LPNRDAUR.js";import"./chunk-LXRLRIPV.js";import"./chunk-EBCVK2R7.js";import"./chunk-ELE34GYJ.js";import"./chunk-J2YVMSEO.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-5UAB2DJH.js.map
