//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-7MKXH667.js";import"./chunk-7ITVUXHI.js";import"./chunk-2JXS3TJN.js";import"./chunk-AGHM66SK.js";import"./chunk-J2YVMSEO.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-EVNDXT3X.js.map
