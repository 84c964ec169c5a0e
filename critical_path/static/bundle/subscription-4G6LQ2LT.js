//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h}from"./chunk-FNHFDZSS.js";import"./chunk-A6OEPTK3.js";h();export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-4G6LQ2LT.js.map
