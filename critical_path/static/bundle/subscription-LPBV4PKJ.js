//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h}from"./chunk-HOUQFR5Z.js";import"./chunk-UYYVWYVD.js";h();export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-LPBV4PKJ.js.map
